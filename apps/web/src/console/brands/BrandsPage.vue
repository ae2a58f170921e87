<script setup lang="ts">
/** Lists, searches and manages brands, and shows suspected duplicates. */
import { Connection, Delete, Edit } from '@element-plus/icons-vue';
import type { Page, Trademark } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import CreateButton from '../lists/CreateButton.vue';
import KeywordForm from '../lists/KeywordForm.vue';
import RowAction from '../lists/RowAction.vue';
import { useKeywordSearch } from '../lists/use-keyword-search';
import DuplicatesCard from '../merging/DuplicatesCard.vue';
import { useDuplicates } from '../merging/merge-api';
import { useQueryParams } from '../navigation/use-query-params';
import PaginatedList from '../pagination/PaginatedList.vue';
import { canEdit } from '../session/role';
import BrandDialog from './BrandDialog.vue';
import BrandMergeDialog from './BrandMergeDialog.vue';

type BrandDialogState = { kind: 'edit'; brand?: Trademark } | { kind: 'merge' | 'delete'; brand: Trademark };

const { t } = useI18n();
const queryParams = useQueryParams();
const { results: brands, search } = useKeywordSearch<Page<Trademark>>('product/baseTrademark');
const duplicates = useDuplicates('brands');

function reload(): void {
  brands.reload();
  duplicates.reload();
}
const { dialog, closeDialog } = useDialog<BrandDialogState>(reload);
</script>

<template>
  <DuplicatesCard :groups="duplicates" @changed="reload" />
  <section class="card stack" :aria-label="t('brands.all')">
    <div class="row space-between">
      <KeywordForm
        class="keyword"
        :keyword="queryParams.get('q')"
        :label="t('brands.keyword')"
        :button-label="t('goods.find')"
        @search="search"
      />
      <CreateButton v-if="canEdit" :label="t('brands.create')" @click="dialog = { kind: 'edit' }" />
    </div>
    <AsyncContent v-slot="{ data }" :source="brands">
      <PaginatedList :page="data" :empty-text="t(queryParams.get('q') ? 'brands.noMatch' : 'brands.none')">
        <li v-for="brand in data.records" :key="brand.id">
          <GoodsPicture :src="brand.logoUrl" />
          <div class="entry-main">
            {{ brand.tmName }}
            <p class="note">ID {{ brand.id }}</p>
          </div>
          <div v-if="canEdit" class="actions">
            <RowAction
              :icon="Edit"
              :label="t('forms.edit')"
              :target="brand.tmName"
              @click="dialog = { kind: 'edit', brand }"
            />
            <RowAction
              :icon="Connection"
              :label="t('merging.merge')"
              :target="brand.tmName"
              @click="dialog = { kind: 'merge', brand }"
            />
            <RowAction
              :icon="Delete"
              :label="t('forms.delete')"
              :target="brand.tmName"
              @click="dialog = { kind: 'delete', brand }"
            />
          </div>
        </li>
      </PaginatedList>
    </AsyncContent>
  </section>

  <BrandDialog v-if="dialog?.kind === 'edit'" :brand="dialog.brand" @close="closeDialog" />
  <BrandMergeDialog v-else-if="dialog?.kind === 'merge'" :brand="dialog.brand" @close="closeDialog" />
  <DeleteDialog
    v-else-if="dialog"
    :name="dialog.brand.tmName"
    :path="`product/baseTrademark/remove/${dialog.brand.id}`"
    :note="t('brands.deleteNote')"
    @close="closeDialog"
  />
</template>

<style scoped>
.keyword {
  flex: 0 1 440px;
}
</style>
