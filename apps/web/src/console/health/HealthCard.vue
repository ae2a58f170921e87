<script setup lang="ts">
import { CircleCheckFilled, CircleCloseFilled } from '@element-plus/icons-vue';
import { ElTag, type TagProps } from 'element-plus';
import { useI18n } from 'vue-i18n';
import type { Part, State } from './read-health';

const TONES: Record<State, TagProps['type']> = {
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

defineProps<{ part: Part; linksLabel: string }>();
const { t, locale } = useI18n();

function duration(seconds: number): string {
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? ['second', 1];
  return Math.floor(seconds / length).toLocaleString(locale.value, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
}
</script>

<template>
  <article class="card stack tight" :class="part.state" :aria-label="part.name">
    <div>
      <div class="row apart">
        <h3>{{ part.name }}</h3>
        <ElTag :type="TONES[part.state]" round disable-transitions>{{
          t(`health.states.${part.state}`)
        }}</ElTag>
      </div>
      <p class="note">{{ t(`health.parts.${part.name}`) }}</p>
      <p v-if="part.uptimeSeconds !== undefined" class="note">
        {{ t('health.uptime', { time: duration(part.uptimeSeconds) }) }}
      </p>
    </div>
    <div v-if="part.links.length > 0" class="links">
      <p class="note">{{ linksLabel }}</p>
      <ul class="row">
        <li v-for="{ name, up } in part.links" :key="name" :class="{ broken: !up }">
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
