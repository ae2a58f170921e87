<script setup lang="ts">
/** The health of one service or server, and of its connections. */
import { CircleCheckFilled, CircleCloseFilled } from '@element-plus/icons-vue';
import { ElTag, type TagProps } from 'element-plus';
import { useI18n } from 'vue-i18n';
import type { HealthState, HealthStatus } from './fetch-health';

const TAG_TYPES: Record<HealthState, TagProps['type']> = {
  up: 'success',
  degraded: 'warning',
  unready: 'danger',
  down: 'danger',
  unknown: 'info',
};
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

defineProps<{ status: HealthStatus; connectionsLabel: string }>();
const { t, locale } = useI18n();

function formatDuration(seconds: number): string {
  const [unit, divisor] = UNITS.find(([, unitSeconds]) => seconds >= unitSeconds) ?? ['second', 1];
  return Math.floor(seconds / divisor).toLocaleString(locale.value, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
}
</script>

<template>
  <article class="card stack tight" :class="status.state" :aria-label="status.name">
    <div>
      <div class="row space-between">
        <h3>{{ status.name }}</h3>
        <ElTag :type="TAG_TYPES[status.state]" round disable-transitions>{{
          t(`health.states.${status.state}`)
        }}</ElTag>
      </div>
      <p class="note">{{ t(`health.descriptions.${status.name}`) }}</p>
      <p v-if="status.uptimeSeconds !== undefined" class="note">
        {{ t('health.uptime', { time: formatDuration(status.uptimeSeconds) }) }}
      </p>
    </div>
    <div v-if="status.connections.length > 0" class="links">
      <p class="note">{{ connectionsLabel }}</p>
      <ul class="row">
        <li v-for="{ name, up } in status.connections" :key="name" :class="{ broken: !up }">
          <component
            :is="up ? CircleCheckFilled : CircleCloseFilled"
            role="img"
            :aria-label="t(up ? 'health.states.up' : 'health.states.down')"
          />
          {{ name }}
        </li>
      </ul>
    </div>
  </article>
</template>

<style scoped>
h3 {
  font-size: 16px;
}

.card:is(.down, .unready) {
  border-color: var(--el-color-danger);
}

.card.degraded {
  border-color: var(--el-color-warning);
}

.links {
  padding-top: 10px;
  border-top: var(--hairline);
}

ul.row {
  gap: 2px 12px;
  margin-top: 4px;
}

li {
  display: flex;
  align-items: center;
  gap: 4px;
}

svg {
  width: 14px;
  color: var(--el-color-success);
}

.broken,
.broken svg {
  color: var(--el-color-danger);
  font-weight: 600;
}
</style>
