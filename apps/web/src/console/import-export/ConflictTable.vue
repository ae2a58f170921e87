<script setup lang="ts">
/** Lists the cells that changed in both the shop and the file since the file was exported. */
import type { ImportConflict } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { useColumnLabel } from './use-column-label';

defineProps<{ conflicts: readonly ImportConflict[] }>();
const { t } = useI18n();
const columnLabel = useColumnLabel();

const formatValue = (value: string | null): string =>
  value === null ? t('transfer.deleted') : value || t('transfer.empty');
</script>

<template>
  <div class="scroller" role="region" :aria-label="t('transfer.conflicts')" tabindex="0">
    <table class="data-table">
      <thead>
        <tr>
          <th>{{ t('transfer.line') }}</th>
          <th>{{ t('transfer.column') }}</th>
          <th>{{ t('transfer.shopValue') }}</th>
          <th>{{ t('transfer.fileValue') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ line, column, shop, source }, index) in conflicts" :key="index">
          <th scope="row" class="note">{{ line }}</th>
          <td>{{ column === null ? t('transfer.wholeRow') : columnLabel(column) }}</td>
          <td>{{ formatValue(shop) }}</td>
          <td>{{ formatValue(source) }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}
</style>
