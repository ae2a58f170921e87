<script setup lang="ts">
import type { ImportConflict } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { useColumnName } from './use-column-name';

defineProps<{ conflicts: readonly ImportConflict[] }>();
const { t } = useI18n();
const nameOf = useColumnName();

const shown = (value: string | null): string =>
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
        <tr v-for="({ line, column, shop, source }, place) in conflicts" :key="place">
          <th scope="row" class="note">{{ line }}</th>
          <td>{{ column === null ? t('transfer.wholeRow') : nameOf(column) }}</td>
          <td>{{ shown(shop) }}</td>
          <td>{{ shown(source) }}</td>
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
