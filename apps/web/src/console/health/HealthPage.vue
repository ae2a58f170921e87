<script setup lang="ts">
import { ElAlert } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import LoadState from '../feedback/LoadState.vue';
import { useRefreshing } from '../feedback/use-refreshing';
import HealthCard from './HealthCard.vue';
import { readHealth } from './read-health';

const REFRESH_SECONDS = 3;

const { t, locale } = useI18n();
const health = useRefreshing(REFRESH_SECONDS, readHealth);

const troubled = computed((): string[] => {
  const { services = [], servers = [] } = health.data.value ?? {};
  return [...services, ...servers]
    .filter(({ state }) => state !== 'up' && state !== 'unknown')
    .map(({ name }) => name);
});
</script>

<template>
  <LoadState v-slot="{ data }" :of="health" steady>
    <ElAlert
      :type="troubled.length > 0 ? 'error' : 'success'"
      :title="
        troubled.length > 0
          ? t('health.trouble', { names: troubled.join(t('shell.comma')) })
          : t('health.allWell')
      "
      :closable="false"
      show-icon
    />
    <section v-for="group in ['services', 'servers'] as const" :key="group" class="stack tight">
      <h2>{{ t(`health.${group}`) }}</h2>
      <div class="cards">
        <HealthCard
          v-for="part in data[group]"
          :key="part.name"
          :part
          :links-label="t(group === 'services' ? 'health.dependsOn' : 'health.seenFrom')"
        />
      </div>
    </section>
    <p class="note">
      {{ t('health.checked', { time: data.checkedAt.toLocaleTimeString(locale), seconds: REFRESH_SECONDS }) }}
    </p>
  </LoadState>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
  gap: 12px;
}
</style>
