<script setup lang="ts">
/** A card's link to a running flash sale. It says so if the sale is for another variant than the card shows. */
import type { Sale, SkuId } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { formatShortPrice } from '../../goods/format-price';
import SvgIcon from '../theme/SvgIcon.vue';

defineProps<{ sale: Sale; skuId: SkuId }>();
const { t } = useI18n();
</script>

<template>
  <RouterLink :to="`/sales/${sale.id}`" :title="sale.skuName">
    <SvgIcon name="bolt" />
    <span>
      {{
        t(sale.skuId === skuId ? 'sales.running' : 'sales.runningForVariant', {
          price: formatShortPrice(sale.price),
        })
      }}
    </span>
  </RouterLink>
</template>

<style scoped>
a {
  display: flex;
  gap: 4px;
  align-items: center;
  height: 32px;
  padding: 0 10px;
  outline-color: #fff;
  outline-offset: -4px;
  background: var(--brand);
  color: #fff;
  font-size: 13px;
  font-weight: 600;
  line-height: 15px;
}

a:hover {
  background: var(--brand-dark);
}
</style>
