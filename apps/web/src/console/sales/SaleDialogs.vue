<script setup lang="ts">
/** Renders the edit dialog or the stop confirmation, according to `dialog.kind`. */
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import { staffRequest } from '../session/session';
import SaleFormDialog from './SaleFormDialog.vue';
import type { SaleDialogState } from './sale-dialog-state';

defineProps<{ dialog: SaleDialogState }>();
const { t } = useI18n();

const stopSale = (saleId: number): Promise<unknown> =>
  staffRequest(`activity/sales/${saleId}/stop`, { body: {} });
</script>

<template>
  <SaleFormDialog v-if="dialog.kind === 'edit'" :sale="dialog.sale" />
  <FormDialog
    v-else
    :title="t('sales.stopTitle', { name: dialog.sale.skuName })"
    :submit-label="t('sales.stop')"
    :success-message="t('sales.phases.stopped')"
    :submit="stopSale.bind(null, dialog.sale.id)"
  >
    <p>{{ t('sales.stopNote') }}</p>
  </FormDialog>
</template>
