<script setup lang="ts">
/** The best sellers that are on sale with no stock. They lead to the same list on the Goods page, where stock is edited. */
import type { SkuPage } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { staffRequest } from '../session/session';
import LinkList from './LinkList.vue';
import OverviewCard from './OverviewCard.vue';
import { MAX_ENTRIES } from './max-entries';

const QUERY = { stock: 'soldOut', isSale: '1', order: 'bestSelling' };
const to = { name: 'goods', query: QUERY };

const { t, n } = useI18n();
const load = (signal: AbortSignal): Promise<SkuPage> =>
  staffRequest(`product/list/1/${MAX_ENTRIES}?${new URLSearchParams(QUERY).toString()}`, { signal });
</script>

<template>
  <OverviewCard v-slot="{ data: { records, total } }" name="soldOut" :to :load>
    <p v-if="total > 0" class="note">{{ t('overview.soldOut.total', { total: n(total) }, total) }}</p>
    <LinkList
      :entries="
        records.map(({ skuName, saleCount }) => ({
          text: skuName,
          to,
          figure: t('goods.sold', { count: n(saleCount) }),
        }))
      "
      :empty-text="t('overview.soldOut.none')"
    />
  </OverviewCard>
</template>
