<script setup lang="ts">
/** A flash sale's buy button, with its captcha and error messages. */
import type { Captcha, CaptchaAnswer, Sale } from '@huojia/contracts';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useMutation } from '../../api/use-mutation';
import { serverNow } from '../../sales/server-clock';
import { useSalePhase } from '../../sales/use-sale-phase';
import CaptchaField from '../forms/CaptchaField.vue';
import ErrorMessage from '../forms/ErrorMessage.vue';
import { buy, fetchSaleCaptcha } from './purchase-api';

/** The captcha appears this long before the start: enough time to solve it, but not enough for it to expire. */
const CAPTCHA_LEAD_MS = 60_000;
/** The codes for a blocked address, and for a sale that has not started, is sold out, or has ended. */
const SALE_ERROR_CODES = [209, 210, 213, 214];

const { sale, isRetry } = defineProps<{ sale: Sale; isRetry: boolean }>();
/** `stale` asks the page to reload the sale, because a response showed that its stock or phase has changed. */
const emit = defineEmits<{ ordered: [orderId: string]; stale: [] }>();
const { t } = useI18n();
const phase = useSalePhase(() => sale);
const { busy, error, errorCount, run } = useMutation();
const captcha = ref<CaptchaAnswer>({});

/**
 * A request that got no response may have reserved the last unit for this shopper. Only a retry can find out, so the
 * button stays enabled even if the sale shows as sold out.
 */
const isOutcomeUnknown = ref(false);
/**
 * The sale comes from a cache, so its remaining stock may not yet include the unit that this shopper has just
 * released.
 */
const mayHaveReleasedStock = ref(isRetry);
const canBuy = computed(
  (): boolean =>
    phase.value === 'open' ||
    isOutcomeUnknown.value ||
    (phase.value === 'soldOut' && mayHaveReleasedStock.value),
);
const isAboutToStart = computed(
  (): boolean =>
    phase.value === 'upcoming' && Date.parse(sale.startTime) - (serverNow.value ?? 0) < CAPTCHA_LEAD_MS,
);

watch(error, (latest) => {
  if (!latest) return;
  const isSaleError = SALE_ERROR_CODES.includes(latest.code);
  isOutcomeUnknown.value = latest.isOutage || (isOutcomeUnknown.value && !isSaleError);
  if (!isSaleError) return;
  mayHaveReleasedStock.value = false;
  emit('stale');
});

async function loadCaptcha(signal: AbortSignal): Promise<Captcha | undefined> {
  const response = await fetchSaleCaptcha(sale.id, signal);
  if ('captchaId' in response) return response;
  emit('ordered', response.orderId);
  return undefined;
}

async function placeOrder(): Promise<void> {
  emit('ordered', (await buy(sale.id, captcha.value)).orderId);
}
</script>

<template>
  <form class="stack" :novalidate="isOutcomeUnknown" @submit.prevent="run(placeOrder)">
    <CaptchaField
      v-if="sale.captcha && (canBuy || isAboutToStart)"
      v-slot="{ error: loadError }"
      v-model="captcha"
      :load="loadCaptcha"
      :failed-attempts="errorCount"
    >
      <ErrorMessage v-if="loadError && loadError.code !== error?.code" :error="loadError" />
    </CaptchaField>
    <button class="button primary wide" :disabled="!canBuy" :aria-disabled="busy || undefined">
      {{ t(busy ? 'sales.sending' : canBuy ? 'sales.buy' : `sales.phases.${phase}`) }}
    </button>
    <p v-if="!canBuy && phase !== 'upcoming'" role="status">{{ t(`sales.${phase}`) }}</p>
    <ErrorMessage v-else-if="error" :error :text="error.isOutage ? t('sales.outcomeUnknown') : undefined" />
  </form>
</template>
