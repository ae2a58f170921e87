<script setup lang="ts">
/** Compares the visitors who get learned ranking with the control group, who do not. */
import type { LearningStatus } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { formatTime } from '../../i18n/format-time';
import { canEdit } from '../session/role';
import MetricComparison from './MetricComparison.vue';

defineProps<{ status: LearningStatus }>();
defineEmits<{ changeShare: [] }>();
const { t, n, locale } = useI18n();
</script>

<template>
  <section class="card stack tight" :aria-label="t('learning.comparison')">
    <div class="row space-between">
      <h2>{{ t('learning.comparison') }}</h2>
      <ElButton v-if="canEdit" @click="$emit('changeShare')">{{ t('learning.share.title') }}</ElButton>
    </div>
    <p v-if="!status.enabled" class="empty-state">{{ t('learning.noComparisonWhileOff') }}</p>
    <p v-else-if="status.controlPercent === 0" class="empty-state">{{ t('learning.noControl') }}</p>
    <template v-else>
      <p>
        {{
          t('learning.groups', {
            percent: status.controlPercent,
            since: formatTime(status.comparedSince, locale),
            learned: n(status.comparison.learnedVisitors),
            control: n(status.comparison.controlVisitors),
          })
        }}
      </p>
      <ul class="field-grid">
        <MetricComparison
          v-for="compared in status.comparison.metrics"
          :key="compared.metric"
          :compared
          :comparison="status.comparison"
        />
      </ul>
      <p class="note">{{ t('learning.comparisonNote') }}</p>
    </template>
  </section>
</template>

<style scoped>
.field-grid {
  align-items: stretch;
}
</style>
