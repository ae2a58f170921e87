<script setup lang="ts">
/** Lists the tags in use, and tags or untags goods in bulk. */
import { Delete } from '@element-plus/icons-vue';
import type { TagCount } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { LONG_TIMEOUT_MS } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import FormDialog from '../dialogs/FormDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import CreateButton from '../lists/CreateButton.vue';
import FilterableList from '../lists/FilterableList.vue';
import RowAction from '../lists/RowAction.vue';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import TagGoodsDialog from './TagGoodsDialog.vue';
import { changeTags } from './tags-api';

type TagDialogState = { kind: 'tag' } | { kind: 'delete'; tag: string; skuCount: number };

const { t, n } = useI18n();
const tags = useAsyncData((signal) =>
  staffRequest<TagCount[]>('product/tags', { signal, timeoutMs: LONG_TIMEOUT_MS }),
);
const { dialog, closeDialog } = useDialog<TagDialogState>(tags.reload);
</script>

<template>
  <section class="card stack">
    <div v-if="canEdit">
      <CreateButton :label="t('tags.tagGoods')" @click="dialog = { kind: 'tag' }" />
    </div>
    <AsyncContent v-slot="{ data }" :source="tags">
      <FilterableList v-slot="{ pageItems }" :items="data" :get-text="({ tag }) => tag" :size="20">
        <ul class="entries">
          <li v-for="{ tag, skuCount, onSaleCount } in pageItems" :key="tag">
            <div class="entry-main">
              <b>{{ tag }}</b>
              <p class="note">{{ t('tags.counts', { total: n(skuCount), onSale: n(onSaleCount) }) }}</p>
            </div>
            <RowAction
              v-if="canEdit"
              :icon="Delete"
              :label="t('forms.delete')"
              :target="tag"
              @click="dialog = { kind: 'delete', tag, skuCount }"
            />
          </li>
        </ul>
      </FilterableList>
    </AsyncContent>
  </section>

  <TagGoodsDialog v-if="dialog?.kind === 'tag'" @close="closeDialog" />
  <FormDialog
    v-else-if="dialog"
    :title="t('forms.deleteTitle', { name: dialog.tag })"
    :submit-label="t('forms.delete')"
    :success-message="t('forms.deleted')"
    :submit="changeTags.bind(null, { remove: [dialog.tag], everywhere: true })"
    @close="closeDialog"
  >
    <p>{{ t('tags.deleteNote', { count: n(dialog.skuCount) }) }}</p>
  </FormDialog>
</template>
