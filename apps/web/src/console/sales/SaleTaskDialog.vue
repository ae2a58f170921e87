<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import FormDialog from '../forms/FormDialog.vue';
import { staffCall } from '../session/session';
import type { SaleTask } from './sale-task';
import SaleDialog from './SaleDialog.vue';

defineProps<{ task: SaleTask }>();
const { t } = useI18n();

const stopping = (saleId: number) => (): Promise<unknown> =>
  staffCall(`activity/sales/${saleId}/stop`, { body: {} });
</script>

<template>
  <SaleDialog v-if="task.kind === 'edit'" :sale="task.sale" />
  <FormDialog
    v-else
    :title="t('sales.stopTitle', { name: task.sale.skuName })"
    :action="t('sales.stop')"
    :done="t('sales.phases.stopped')"
    :submit="stopping(task.sale.id)"
  >
    <p>{{ t('sales.stopNote') }}</p>
  </FormDialog>
</template>
