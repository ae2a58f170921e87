<script setup lang="ts">
/** One change to a SKU's price, stock or shelf state. */
import type { SkuChange } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { formatPrice } from '../../goods/format-price';
import { useActorLabel } from './use-actor-label';

defineProps<{ change: SkuChange }>();
const { t, n, locale } = useI18n();
const actorLabel = useActorLabel();

const formatStock = (stock: number | null): string => (stock === null ? t('goods.untracked') : n(stock));
</script>

<template>
  <tr>
    <td class="wide">
      <RouterLink :to="{ query: { skuId: change.skuId } }" aria-current-value="false">{{
        change.skuName ?? t('history.deleted')
      }}</RouterLink>
      <p class="note">
        ID {{ change.skuId }} {{ change.skuCode && `· ${change.skuCode}` }}
        <ElTag v-if="change.isDeleted && change.skuName" type="info" size="small" disable-transitions>{{
          t('history.isDeleted')
        }}</ElTag>
      </p>
    </td>
    <td class="wide">
      <p class="row">
        <span v-if="change.oldPrice !== change.newPrice" class="nowrap"
          >{{ formatPrice(change.oldPrice) }} → <b>{{ formatPrice(change.newPrice) }}</b></span
        >
        <span v-if="change.oldStock !== change.newStock" class="nowrap"
          >{{ t('goods.stock') }} {{ formatStock(change.oldStock) }} →
          <b>{{ formatStock(change.newStock) }}</b></span
        >
        <ElTag
          v-if="change.oldIsSale !== change.newIsSale"
          :type="change.newIsSale ? 'success' : 'info'"
          disable-transitions
          ><span class="nowrap">{{
            t(change.newIsSale ? 'history.shelved' : 'history.unshelved')
          }}</span></ElTag
        >
      </p>
    </td>
    <td class="actor">{{ actorLabel(change.actor) }}</td>
    <td>
      <time class="note nowrap" :datetime="change.createTime">{{
        new Date(change.createTime).toLocaleString(locale)
      }}</time>
    </td>
  </tr>
</template>

<style scoped>
.nowrap {
  white-space: nowrap;
}

.actor {
  min-width: 8em;
}

@media (width < 720px) {
  tr {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px 10px;
    padding: 10px 0;
  }

  tr > td:nth-child(n) {
    padding: 0;
  }

  .wide {
    grid-column: 1 / -1;
  }
}
</style>
