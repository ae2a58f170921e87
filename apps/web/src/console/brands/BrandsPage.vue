<script setup lang="ts">
import { Connection, Delete, Edit } from '@element-plus/icons-vue';
import type { Page, Trademark } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import KeywordForm from '../address/KeywordForm.vue';
import PagedList from '../address/PagedList.vue';
import { useAddress } from '../address/use-address';
import { useKeywordSearch } from '../address/use-keyword-search';
import LoadState from '../feedback/LoadState.vue';
import CreateButton from '../forms/CreateButton.vue';
import DeleteDialog from '../forms/DeleteDialog.vue';
import RowAction from '../forms/RowAction.vue';
import { useTask } from '../forms/use-task';
import LookalikesCard from '../merging/LookalikesCard.vue';
import { useLookalikes } from '../merging/merge';
import { canEdit } from '../session/role';
import BrandDialog from './BrandDialog.vue';
import BrandMergeDialog from './BrandMergeDialog.vue';

type BrandTask = { kind: 'edit'; brand?: Trademark } | { kind: 'merge' | 'delete'; brand: Trademark };

const { t } = useI18n();
const address = useAddress();
const { found: brands, find } = useKeywordSearch<Page<Trademark>>('product/baseTrademark');
const lookalikes = useLookalikes('brands');

function reload(): void {
  brands.reload();
  lookalikes.reload();
}
const { task, finish } = useTask<BrandTask>(reload);
</script>

<template>
  <LookalikesCard :groups="lookalikes" @changed="reload" />
  <section class="card stack" :aria-label="t('brands.all')">
    <div class="row apart">
      <KeywordForm
        class="keyword"
        :keyword="address.read('q')"
        :label="t('brands.keyword')"
        :action="t('goods.find')"
        @search="find"
      />
      <CreateButton v-if="canEdit" :label="t('brands.create')" @click="task = { kind: 'edit' }" />
    </div>
    <LoadState v-slot="{ data }" :of="brands">
      <PagedList :page="data" :nothing="t(address.read('q') ? 'brands.noMatch' : 'brands.none')">
        <li v-for="brand in data.records" :key="brand.id">
          <GoodsPicture :src="brand.logoUrl" />
          <div class="what">
            {{ brand.tmName }}
            <p class="note">ID {{ brand.id }}</p>
          </div>
          <div v-if="canEdit" class="actions">
            <RowAction
              :icon="Edit"
              :label="t('forms.edit')"
              :of="brand.tmName"
              @click="task = { kind: 'edit', brand }"
            />
            <RowAction
              :icon="Connection"
              :label="t('merging.merge')"
              :of="brand.tmName"
              @click="task = { kind: 'merge', brand }"
            />
            <RowAction
              :icon="Delete"
              :label="t('forms.delete')"
              :of="brand.tmName"
              @click="task = { kind: 'delete', brand }"
            />
          </div>
        </li>
      </PagedList>
    </LoadState>
  </section>

  <BrandDialog v-if="task?.kind === 'edit'" :brand="task.brand" @close="finish" />
  <BrandMergeDialog v-else-if="task?.kind === 'merge'" :brand="task.brand" @close="finish" />
  <DeleteDialog
    v-else-if="task"
    :name="task.brand.tmName"
    :path="`product/baseTrademark/remove/${task.brand.id}`"
    :note="t('brands.deleteNote')"
    @close="finish"
  />
</template>

<style scoped>
.keyword {
  flex: 0 1 440px;
}
</style>
