<script setup lang="ts">
import { Delete } from '@element-plus/icons-vue';
import type { Page, Spu } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, useRoute } from 'vue-router';
import KeywordForm from '../address/KeywordForm.vue';
import PagedList from '../address/PagedList.vue';
import { useAddress } from '../address/use-address';
import { useKeywordSearch } from '../address/use-keyword-search';
import LoadState from '../feedback/LoadState.vue';
import type { Choice } from '../forms/choice';
import ChoiceField from '../forms/ChoiceField.vue';
import CreateButton from '../forms/CreateButton.vue';
import DeleteDialog from '../forms/DeleteDialog.vue';
import RowAction from '../forms/RowAction.vue';
import { useTask } from '../forms/use-task';
import { canEdit } from '../session/role';
import type { Places } from './places';

const { places } = defineProps<{ places: Places }>();
const { t } = useI18n();
const route = useRoute();
const address = useAddress();

const { found: spus, find } = useKeywordSearch<Page<Spu>>('product', () => ({
  category3Id: address.read('category'),
}));
const categories = computed((): Choice[] => [{ id: 0, name: t('categories.all') }, ...places.categories]);
const { task: deleting, finish } = useTask<Spu>(spus.reload);
</script>

<template>
  <section class="card stack">
    <div class="row">
      <KeywordForm
        class="filter"
        :keyword="address.read('q')"
        :label="t('spus.keyword')"
        :action="t('goods.find')"
        @search="find"
      />
      <ChoiceField
        class="filter"
        :model-value="Number(address.read('category'))"
        :label="t('spus.category')"
        label-unseen
        :choices="categories"
        @update:model-value="address.change({ category: $event || '' })"
      />
      <CreateButton v-if="canEdit" :label="t('spus.create')" @click="address.change({ id: 'new' })" />
    </div>
    <LoadState v-slot="{ data }" :of="spus">
      <PagedList
        :page="data"
        :nothing="t(address.read('q') || address.read('category') ? 'spus.noMatch' : 'goods.none')"
      >
        <li v-for="spu in data.records" :key="spu.id">
          <RouterLink class="what" :to="{ query: { ...route.query, id: spu.id } }" aria-current-value="false">
            {{ spu.spuName }}
            <p class="note">ID {{ spu.id }} · {{ places.describe(spu) }}</p>
          </RouterLink>
          <RowAction
            v-if="canEdit"
            :icon="Delete"
            :label="t('forms.delete')"
            :of="spu.spuName"
            @click="deleting = spu"
          />
        </li>
      </PagedList>
    </LoadState>
  </section>
  <DeleteDialog
    v-if="deleting"
    :name="deleting.spuName"
    :path="`product/deleteSpu/${deleting.id}`"
    :note="t('spus.deleteNote')"
    @close="finish"
  />
</template>

<style scoped>
.filter {
  flex: 1 1 280px;
}
</style>
