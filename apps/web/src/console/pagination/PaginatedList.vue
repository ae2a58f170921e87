<script setup lang="ts">
/**
 * One page of a list that the server paginates, with its total, page numbers and empty states. The slot renders the
 * rows.
 */
import type { Page } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useQueryParams } from '../navigation/use-query-params';
import NumberedPagination from './NumberedPagination.vue';

defineProps<{ page: Page<unknown>; emptyText: string }>();
const { t, n } = useI18n();
const queryParams = useQueryParams();
</script>

<template>
  <p class="note" role="status">{{ t('lists.count', { total: n(page.total) }, page.total) }}</p>
  <template v-if="page.records.length > 0">
    <ul class="entries">
      <slot />
    </ul>
    <NumberedPagination
      :page="page.current"
      :size="page.size"
      :total="page.total"
      @change="queryParams.update({ page: $event })"
    />
  </template>
  <p v-else-if="page.total > 0" class="empty-state">
    <ElButton @click="queryParams.update({})">{{ t('forms.firstPage') }}</ElButton>
  </p>
  <p v-else class="empty-state">{{ emptyText }}</p>
</template>
