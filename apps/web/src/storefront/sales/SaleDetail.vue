<script setup lang="ts">
/** A loaded flash sale: its picture, countdown, price, terms and purchase panel. */
import type { Sale } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import { formatTime } from '../../i18n/format-time';
import { useSalePhase } from '../../sales/use-sale-phase';
import { shopper } from '../account/session';
import { useAccountLink } from '../account/use-account-link';
import PurchasePanel from '../purchase/PurchasePanel.vue';
import SaleCountdown from './SaleCountdown.vue';
import SaleOffer from './SaleOffer.vue';

const { sale } = defineProps<{ sale: Sale; isStale: boolean }>();
const emit = defineEmits<{ stale: [] }>();
const { t, n, locale } = useI18n();
const accountLink = useAccountLink();
const phase = useSalePhase(() => sale);
</script>

<template>
  <div>
    <RouterLink class="back link" to="/sales">‹ {{ t('sales.all') }}</RouterLink>
    <div class="showcase surface">
      <GoodsPicture :src="sale.image" :alt="sale.skuName" eager />
      <div class="heading">
        <h1>{{ sale.skuName }}</h1>
        <RouterLink class="details" :to="`/item/${sale.skuId}`">{{ t('sales.details') }} ›</RouterLink>
      </div>
      <div class="deal stack">
        <div class="board">
          <SaleCountdown :sale />
          <SaleOffer class="offer" :sale />
        </div>
        <!-- The countdown is not announced, so this live region tells a screen reader when the sale opens. -->
        <p class="sr-only" aria-live="polite">{{ t(`sales.phases.${phase}`) }}</p>
        <p v-if="isStale" class="muted">{{ t('sales.stale') }}</p>
        <PurchasePanel v-if="shopper" :key="`${sale.id} ${shopper.token}`" :sale @stale="emit('stale')" />
        <p v-else-if="phase === 'ended' || phase === 'withdrawn'">{{ t(`sales.${phase}`) }}</p>
        <RouterLink v-else class="button primary wide" :to="accountLink('signIn')">{{
          t('sales.signIn')
        }}</RouterLink>
        <div class="muted">
          <p>{{ t('sales.terms', { minutes: n(sale.payMinutes) }) }}</p>
          <p v-if="!sale.stopped">
            {{
              t('sales.period', {
                start: formatTime(sale.startTime, locale),
                end: formatTime(sale.endTime, locale),
              })
            }}
          </p>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.back {
  color: var(--text-muted);
}

.showcase {
  display: grid;
  grid-template: 'picture heading' auto 'picture deal' 1fr / minmax(0, 5fr) minmax(0, 7fr);
  gap: 20px 40px;
  margin-top: 10px;
  padding: 28px;
}

.goods-picture {
  grid-area: picture;
  border-radius: var(--radius);
}

h1 {
  margin-bottom: 4px;
  font-size: 24px;
  font-weight: 600;
  line-height: 1.45;
}

.details {
  color: var(--brand);
}

.deal {
  grid-area: deal;
}

.board {
  overflow: hidden;
  border-radius: var(--radius);
  background: linear-gradient(100deg, var(--brand-tint), #fff8f0);
  font-size: 18px;
}

.offer {
  padding: 8px 18px 14px;
  font-size: 38px;
}

/* On a phone the picture is small, so that the buy button is above the fold. */
@media (max-width: 859px) {
  .showcase {
    grid-template: 'picture heading' auto 'deal deal' auto / 112px minmax(0, 1fr);
    gap: 14px;
    padding: 12px 12px 18px;
  }

  h1 {
    font-size: 17px;
  }

  .board {
    font-size: 15px;
  }

  .offer {
    padding-inline: 15px;
    font-size: 30px;
  }
}
</style>
