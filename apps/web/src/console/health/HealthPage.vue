<script setup lang="ts">
/** Polls and shows the health of every service, and of the servers that they depend on. */
import { ElAlert } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import AsyncContent from '../feedback/AsyncContent.vue';
import HealthCard from './HealthCard.vue';
import { fetchHealth } from './fetch-health';

const REFRESH_SECONDS = 3;

const { t, locale } = useI18n();
const health = useAsyncData(fetchHealth);
usePolling(health, () => REFRESH_SECONDS * 1000);

const unhealthyNames = computed((): string[] => {
  const { services = [], servers = [] } = health.data.value ?? {};
  return [...services, ...servers]
    .filter(({ state }) => state !== 'up' && state !== 'unknown')
    .map(({ name }) => name);
});
</script>

<template>
  <AsyncContent v-slot="{ data }" :source="health" polling>
    <ElAlert
      :type="unhealthyNames.length > 0 ? 'error' : 'success'"
      :title="
        unhealthyNames.length > 0
          ? t('health.unhealthy', { names: unhealthyNames.join(t('layout.comma')) })
          : t('health.allHealthy')
      "
      :closable="false"
      show-icon
    />
    <section v-for="group in ['services', 'servers'] as const" :key="group" class="stack tight">
      <h2>{{ t(`health.${group}`) }}</h2>
      <div class="cards">
        <HealthCard
          v-for="status in data[group]"
          :key="status.name"
          :status
          :connections-label="t(group === 'services' ? 'health.dependsOn' : 'health.seenFrom')"
        />
      </div>
    </section>
    <p class="note">
      {{ t('health.checked', { time: data.checkedAt.toLocaleTimeString(locale), seconds: REFRESH_SECONDS }) }}
    </p>
  </AsyncContent>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
  gap: 12px;
}
</style>
