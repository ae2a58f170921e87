<script setup lang="ts">
/** Lists SPUs, filtered by keyword and category. */
import { CopyDocument, Delete } from '@element-plus/icons-vue';
import type { Page, Spu } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, useRoute } from 'vue-router';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import SelectField from '../forms/SelectField.vue';
import type { SelectOption } from '../forms/select-option';
import CreateButton from '../lists/CreateButton.vue';
import KeywordForm from '../lists/KeywordForm.vue';
import RowAction from '../lists/RowAction.vue';
import { useKeywordSearch } from '../lists/use-keyword-search';
import { useQueryParams } from '../navigation/use-query-params';
import PaginatedList from '../pagination/PaginatedList.vue';
import { canEdit } from '../session/role';
import type { SpuLookups } from './spu-lookups';
import { draftKeyOf, readDraft } from './stored-drafts';

const { lookups } = defineProps<{ lookups: SpuLookups }>();
const { t } = useI18n();
const route = useRoute();
const queryParams = useQueryParams();

const { results: spus, search } = useKeywordSearch<Page<Spu>>('product', () => ({
  category3Id: queryParams.get('category'),
}));
const categories = computed((): SelectOption[] => [
  { id: 0, name: t('categories.all') },
  ...lookups.categories,
]);
const { dialog: spuToDelete, closeDialog } = useDialog<Spu>(spus.reload);
</script>

<template>
  <section class="card stack">
    <div class="row">
      <KeywordForm
        class="filter"
        :keyword="queryParams.get('q')"
        :label="t('spus.keyword')"
        :button-label="t('goods.find')"
        @search="search"
      />
      <SelectField
        class="filter"
        :model-value="Number(queryParams.get('category'))"
        :label="t('spus.category')"
        hide-label
        :options="categories"
        @update:model-value="queryParams.update({ category: $event || '' })"
      />
      <CreateButton v-if="canEdit" :label="t('spus.create')" @click="queryParams.update({ id: 'new' })" />
    </div>
    <AsyncContent v-slot="{ data }" :source="spus">
      <PaginatedList
        :page="data"
        :empty-text="t(queryParams.get('q') || queryParams.get('category') ? 'spus.noMatch' : 'goods.none')"
      >
        <li v-for="spu in data.records" :key="spu.id">
          <RouterLink
            class="entry-main"
            :to="{ query: { ...route.query, id: spu.id } }"
            aria-current-value="false"
          >
            {{ spu.spuName }}
            <ElTag v-if="readDraft(draftKeyOf(spu.id))" type="warning" disable-transitions>{{
              t('spus.hasDraft')
            }}</ElTag>
            <p class="note">ID {{ spu.id }} · {{ lookups.describe(spu) }}</p>
          </RouterLink>
          <RowAction
            v-if="canEdit"
            :icon="CopyDocument"
            :label="t('spus.copy')"
            :target="spu.spuName"
            @click="queryParams.update({ id: 'new', copy: spu.id })"
          />
          <RowAction
            v-if="canEdit"
            :icon="Delete"
            :label="t('forms.delete')"
            :target="spu.spuName"
            @click="spuToDelete = spu"
          />
        </li>
      </PaginatedList>
    </AsyncContent>
  </section>
  <DeleteDialog
    v-if="spuToDelete"
    :name="spuToDelete.spuName"
    :path="`product/deleteSpu/${spuToDelete.id}`"
    :note="t('spus.deleteNote')"
    @close="closeDialog"
  />
</template>

<style scoped>
.filter {
  flex: 1 1 280px;
}
</style>
