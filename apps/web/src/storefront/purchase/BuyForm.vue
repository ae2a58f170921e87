<script setup lang="ts">
/** A flash sale's buy button, with its captcha and error messages. */
import type { Captcha, CaptchaAnswer, Sale } from '@huojia/contracts';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ApiError } from '../../api/client';
import { useMutation } from '../../api/use-mutation';
import { serverNow } from '../../sales/server-clock';
import { useSalePhase } from '../../sales/use-sale-phase';
import CaptchaField from '../forms/CaptchaField.vue';
import ErrorMessage from '../forms/ErrorMessage.vue';
import { buy, fetchSaleCaptcha } from './purchase-api';

/** The captcha appears this long before the start: enough time to solve it, but not enough for it to expire. */
const CAPTCHA_LEAD_MS = 60_000;
const SALE_ERROR_KEYS: Partial<Record<number, string>> = {
  209: 'sales.blocked',
  210: 'sales.notStarted',
  213: 'sales.soldOut',
  // This code means that the sale has ended or that its SKU is off the shelf. The sale is then reloaded, and its phase
  // shows which.
  214: 'sales.closed',
};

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
  const isSaleError = latest.code in SALE_ERROR_KEYS;
  isOutcomeUnknown.value = latest.isOutage || (isOutcomeUnknown.value && !isSaleError);
  if (!isSaleError) return;
  mayHaveReleasedStock.value = false;
  emit('stale');
});

function saleErrorMessage({ code }: ApiError): string | undefined {
  const key = SALE_ERROR_KEYS[code];
  return key && t(key);
}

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
      <ErrorMessage
        v-if="loadError && loadError.code !== error?.code"
        :error="loadError"
        :text="saleErrorMessage(loadError)"
      />
    </CaptchaField>
    <button class="button primary wide" :disabled="!canBuy" :aria-disabled="busy || undefined">
      {{ t(busy ? 'sales.sending' : canBuy ? 'sales.buy' : `sales.phases.${phase}`) }}
    </button>
    <p v-if="!canBuy && phase !== 'upcoming'" role="status">{{ t(`sales.${phase}`) }}</p>
    <ErrorMessage
      v-else-if="error"
      :error
      :text="error.isOutage ? t('sales.outcomeUnknown') : saleErrorMessage(error)"
    />
  </form>
</template>
