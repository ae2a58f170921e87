<script setup lang="ts">
/** A sale's phase, and the time until it starts or ends on the server's clock. */
import type { Sale } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { serverNow } from '../../sales/server-clock';
import { useSalePhase } from '../../sales/use-sale-phase';

const SECONDS_PER_DAY = 86_400;

const { sale } = defineProps<{ sale: Sale }>();
const { t } = useI18n();
const phase = useSalePhase(() => sale);

// Round up, so that the countdown never shows zero early.
const seconds = computed((): number => {
  const deadline = Date.parse(phase.value === 'upcoming' ? sale.startTime : sale.endTime);
  return Math.max(0, Math.ceil((deadline - (serverNow.value ?? deadline)) / 1000));
});
const days = computed((): number => Math.floor(seconds.value / SECONDS_PER_DAY));
const clock = computed((): string =>
  new Date((seconds.value % SECONDS_PER_DAY) * 1000).toISOString().slice(11, 19),
);
</script>

<template>
  <div class="countdown" :class="phase">
    <strong>{{ t(`sales.phases.${phase}`) }}</strong>
    <p v-if="phase !== 'ended' && phase !== 'withdrawn'" role="timer">
      {{ t(phase === 'upcoming' ? 'sales.startsIn' : 'sales.endsIn') }}
      <b
        ><template v-if="days > 0">{{ `${t('sales.days', { count: days }, days)} ` }}</template
        >{{ clock }}</b
      >
    </p>
  </div>
</template>

<style scoped>
.countdown {
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
  align-items: baseline;
  justify-content: space-between;
  padding: 0.55em 1em;
  background: var(--text-secondary);
  color: #fff;
}

.open {
  background: var(--brand);
}

.upcoming {
  background: #ffe9c2;
  color: var(--warning);
}

b {
  font-size: 1.15em;
  font-variant-numeric: tabular-nums;
}
</style>
