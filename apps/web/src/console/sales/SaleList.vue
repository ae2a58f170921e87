<script setup lang="ts">
/** Lists all flash sales, and polls for changes. */
import type { Sale } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import CreateButton from '../lists/CreateButton.vue';
import { useQueryParams } from '../navigation/use-query-params';
import CursorPagination from '../pagination/CursorPagination.vue';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import SaleDialogs from './SaleDialogs.vue';
import SaleRow from './SaleRow.vue';
import type { SaleDialogState } from './sale-dialog-state';

/** The server returns more rows than this at a time, so any extra rows show that there is an older page. */
const PAGE_SIZE = 50;
const REFRESH_MS = 3000;

const { t } = useI18n();
const queryParams = useQueryParams();
const sales = useAsyncData(
  () => ({ before: queryParams.get('before') }),
  (query, signal) =>
    staffRequest<Sale[]>(`activity/sales?${new URLSearchParams(query).toString()}`, { signal }),
);
usePolling(sales, () => REFRESH_MS);
const { dialog, closeDialog } = useDialog<SaleDialogState>(sales.reload);
</script>

<template>
  <section class="card stack" :aria-label="t('sales.all')">
    <div class="row space-between">
      <p class="note">{{ t('sales.stockNote') }}</p>
      <CreateButton v-if="canEdit" :label="t('sales.create')" @click="dialog = { kind: 'edit' }" />
    </div>
    <AsyncContent v-slot="{ data }" :source="sales" polling>
      <ul v-if="data.length > 0" class="entries">
        <SaleRow
          v-for="sale in data.slice(0, PAGE_SIZE)"
          :key="sale.id"
          :sale
          @open-dialog="dialog = $event"
        />
      </ul>
      <p v-else class="empty-state">{{ t('sales.none') }}</p>
      <CursorPagination :next-cursor="data.length > PAGE_SIZE ? data[PAGE_SIZE - 1]?.id : undefined" />
    </AsyncContent>
  </section>
  <SaleDialogs v-if="dialog" :dialog @close="closeDialog" />
</template>
