<script setup lang="ts">
import type { Captcha, CaptchaAnswer, Sale } from '@huojia/contracts';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { CallFailed } from '../../api/call';
import { serverNow } from '../../sales/server-clock';
import CaptchaField from '../forms/CaptchaField.vue';
import ProblemNote from '../forms/ProblemNote.vue';
import { useAction } from '../forms/use-action';
import { usePhase } from '../sales/use-phase';
import { askForCaptcha, buy } from './sale-calls';

/** Time enough to solve a captcha before the start, and too little for it to expire. */
const CAPTCHA_LEAD_MS = 60_000;
const REFUSALS: Partial<Record<number, string>> = {
  209: 'sales.blocked',
  210: 'sales.notStarted',
  213: 'sales.soldOut',
  // The sale is read again, and then says whether it has ended or its goods are off the shelf.
  214: 'sales.closed',
};

const { sale, isRetry } = defineProps<{ sale: Sale; isRetry: boolean }>();
const emit = defineEmits<{ ordered: [orderId: string]; outdated: [] }>();
const { t } = useI18n();
const phase = usePhase(() => sale);
const { busy, failure, failures, run } = useAction();
const captcha = ref<CaptchaAnswer>({});

/** An attempt with no answer may have taken the last unit, and only another attempt can tell. */
const isUnsure = ref(false);
/** The sale is read through caches, so it may not yet count the unit that this shopper has just given back. */
const mayHaveUnit = ref(isRetry);
const mayBuy = computed(
  (): boolean => phase.value === 'open' || isUnsure.value || (phase.value === 'soldOut' && mayHaveUnit.value),
);
const isAboutToStart = computed(
  (): boolean =>
    phase.value === 'upcoming' && Date.parse(sale.startTime) - (serverNow.value ?? 0) < CAPTCHA_LEAD_MS,
);

watch(failure, (now) => {
  if (!now) return;
  const isAboutSale = now.code in REFUSALS;
  isUnsure.value = now.isOutage || (isUnsure.value && !isAboutSale);
  if (!isAboutSale) return;
  mayHaveUnit.value = false;
  emit('outdated');
});

function wordsFor({ code }: CallFailed): string | undefined {
  const phrase = REFUSALS[code];
  return phrase && t(phrase);
}

async function loadCaptcha(signal: AbortSignal): Promise<Captcha | undefined> {
  const answer = await askForCaptcha(sale.id, signal);
  if ('captchaId' in answer) return answer;
  emit('ordered', answer.orderId);
  return undefined;
}

async function send(): Promise<void> {
  emit('ordered', (await buy(sale.id, captcha.value)).orderId);
}
</script>

<template>
  <form class="stack" :novalidate="isUnsure" @submit.prevent="run(send)">
    <CaptchaField
      v-if="sale.captcha && (mayBuy || isAboutToStart)"
      v-slot="{ failure: unloaded }"
      v-model="captcha"
      :load="loadCaptcha"
      :spent="failures"
    >
      <ProblemNote
        v-if="unloaded && unloaded.code !== failure?.code"
        :failure="unloaded"
        :text="wordsFor(unloaded)"
      />
    </CaptchaField>
    <button class="button primary wide" :disabled="!mayBuy" :aria-disabled="busy || undefined">
      {{ t(busy ? 'sales.sending' : mayBuy ? 'sales.buy' : `sales.phases.${phase}`) }}
    </button>
    <p v-if="!mayBuy && phase !== 'upcoming'" role="status">{{ t(`sales.${phase}`) }}</p>
    <ProblemNote
      v-else-if="failure"
      :failure
      :text="failure.isOutage ? t('sales.unsure') : wordsFor(failure)"
    />
  </form>
</template>
