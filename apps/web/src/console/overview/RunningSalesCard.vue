<script setup lang="ts">
/** The flash sales that shoppers can see running, the newest first. */
import type { Sale } from '@huojia/contracts';
import { orderBy, partition } from 'es-toolkit';
import { useI18n } from 'vue-i18n';
import { request } from '../../api/client';
import { formatPrice } from '../../goods/format-price';
import LinkList from './LinkList.vue';
import OverviewCard from './OverviewCard.vue';
import { MAX_ENTRIES } from './max-entries';

const { t, n } = useI18n();

/** It reads the shoppers' list, which holds every open sale. The staff's holds only the newest, ended or not. */
async function load(signal: AbortSignal): Promise<Record<'running' | 'upcoming', Sale[]>> {
  const [sales, { now }] = await Promise.all([
    request<Sale[]>('/api/activity/sales', { signal }),
    request<{ now: string }>('/api/activity/time', { signal }),
  ]);
  const [running, upcoming] = partition(sales, ({ startTime }) => Date.parse(startTime) <= Date.parse(now));
  return { running: orderBy(running, ['id'], ['desc']), upcoming };
}

function describe({ price, remaining, stock }: Sale): string {
  const left =
    remaining > 0 ? t('sales.left', { remaining: n(remaining), stock: n(stock) }) : t('sales.phases.soldOut');
  return `${formatPrice(price)} · ${left}`;
}
</script>

<template>
  <OverviewCard v-slot="{ data: { running, upcoming } }" name="sales" :to="{ name: 'sales' }" :load>
    <p v-if="running.length + upcoming.length > 0" class="note">
      {{ t('overview.sales.counts', { running: n(running.length), upcoming: n(upcoming.length) }) }}
    </p>
    <LinkList
      :entries="
        running.slice(0, MAX_ENTRIES).map((sale) => ({
          text: sale.skuName,
          to: { name: 'sales', query: { id: sale.id } },
          figure: describe(sale),
        }))
      "
      :empty-text="t('overview.sales.none')"
    />
  </OverviewCard>
</template>
