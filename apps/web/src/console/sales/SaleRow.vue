<script setup lang="ts">
/** One flash sale's phase, price and remaining stock, with its edit and stop buttons. */
import { Edit, SwitchButton } from '@element-plus/icons-vue';
import type { Sale } from '@huojia/contracts';
import { ElTag, type TagProps } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import { formatPrice } from '../../goods/format-price';
import { formatTime } from '../../i18n/format-time';
import { salePhase, type SalePhase } from '../../sales/sale-phase';
import { serverNow } from '../../sales/server-clock';
import RowAction from '../lists/RowAction.vue';
import { canEdit } from '../session/role';
import type { SaleDialogState } from './sale-dialog-state';

const TAG_TYPES: Record<SalePhase, TagProps['type']> = {
  upcoming: 'warning',
  open: 'success',
  soldOut: 'danger',
  withdrawn: 'danger',
  ended: 'info',
};

const { sale } = defineProps<{ sale: Sale }>();
const emit = defineEmits<{ openDialog: [dialog: SaleDialogState] }>();
const { t, n, locale } = useI18n();
const phase = computed((): SalePhase => salePhase(sale, serverNow.value ?? Date.now()));
const hasStarted = computed((): boolean => (serverNow.value ?? Date.now()) >= Date.parse(sale.startTime));
</script>

<template>
  <li>
    <GoodsPicture :src="sale.image" />
    <div class="entry-main">
      <RouterLink class="link" :to="{ query: { id: sale.id } }" aria-current-value="false">{{
        sale.skuName
      }}</RouterLink>
      <p class="row">
        <ElTag :type="TAG_TYPES[phase]" disable-transitions>{{
          t(`sales.phases.${sale.stopped ? 'stopped' : phase}`)
        }}</ElTag>
        <b>{{ formatPrice(sale.price) }}</b>
        <ElTag v-if="phase !== 'ended' && sale.price > sale.usualPrice" type="warning" disable-transitions>{{
          t('sales.aboveUsualPrice', { price: formatPrice(sale.usualPrice) })
        }}</ElTag>
        <span>{{ t('sales.left', { remaining: n(sale.remaining), stock: n(sale.stock) }) }}</span>
      </p>
      <!-- A sale that was stopped before its start has an end time before its start time, so its period is hidden. -->
      <p v-if="sale.startTime < sale.endTime" class="note">
        {{
          t('sales.period', {
            start: formatTime(sale.startTime, locale),
            end: formatTime(sale.endTime, locale),
          })
        }}
      </p>
    </div>
    <div v-if="canEdit && phase !== 'ended'" class="actions">
      <RowAction
        v-if="!hasStarted"
        :icon="Edit"
        :label="t('forms.edit')"
        :target="sale.skuName"
        @click="emit('openDialog', { kind: 'edit', sale })"
      />
      <RowAction
        :icon="SwitchButton"
        :label="t('sales.stop')"
        :target="sale.skuName"
        @click="emit('openDialog', { kind: 'stop', sale })"
      />
    </div>
  </li>
</template>

<style scoped>
p.row {
  gap: 0 8px;
  margin-block: 3px;
}
</style>
