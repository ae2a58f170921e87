<script setup lang="ts">
import type { Sale } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { serverNow } from '../../sales/server-clock';
import { usePhase } from './use-phase';

const DAY = 86_400;

const { sale } = defineProps<{ sale: Sale }>();
const { t } = useI18n();
const phase = usePhase(() => sale);

// Rounded up, so that it never shows zero before the moment.
const seconds = computed((): number => {
  const moment = Date.parse(phase.value === 'upcoming' ? sale.startTime : sale.endTime);
  return Math.max(0, Math.ceil((moment - (serverNow.value ?? moment)) / 1000));
});
const days = computed((): number => Math.floor(seconds.value / DAY));
const clock = computed((): string => new Date((seconds.value % DAY) * 1000).toISOString().slice(11, 19));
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
  background: var(--ink-soft);
  color: #fff;
}

.open {
  background: var(--brand);
}

.upcoming {
  background: #ffe9c2;
  color: var(--note);
}

b {
  font-size: 1.15em;
  font-variant-numeric: tabular-nums;
}
</style>
