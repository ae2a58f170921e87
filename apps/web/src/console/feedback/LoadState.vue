<script setup lang="ts" generic="T">
import { ElAlert, ElButton, ElSkeleton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import type { Latest } from '../../api/use-latest';

const { of } = defineProps<{
  of: Latest<T>;
  /** For what refreshes by itself, and so should not look busy. */
  steady?: boolean;
}>();
defineSlots<{ default: (props: { data: T }) => unknown }>();
const { t } = useI18n();
</script>

<template>
  <div class="stack" :aria-busy="of.loading.value && !steady">
    <!-- An older answer is not shown under a failure: it may be for another keyword or page. -->
    <template v-if="of.failure.value">
      <ElAlert
        type="error"
        :title="
          of.failure.value.isOutage
            ? t('feedback.outage')
            : t('feedback.refused', { reason: of.failure.value.message })
        "
        :closable="false"
        show-icon
      />
      <div class="row">
        <ElButton :loading="of.loading.value" @click="of.reload">{{ t('feedback.retry') }}</ElButton>
        <RouterLink v-if="of.failure.value.isOutage" class="note" :to="{ name: 'health' }"
          >{{ t('feedback.seeHealth') }} →</RouterLink
        >
      </div>
    </template>
    <div v-else-if="of.data.value === undefined" role="status">
      <span class="unseen">{{ t('feedback.loading') }}</span>
      <ElSkeleton :rows="5" animated />
    </div>
    <slot v-else :data="of.data.value" />
  </div>
</template>

<style scoped>
/* Only a slow answer dims the old one, so that quick ones do not flicker. */
[aria-busy='true'] {
  animation: dim 0.2s 0.4s forwards;
}

@keyframes dim {
  to {
    opacity: 0.55;
  }
}
</style>
