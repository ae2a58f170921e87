<script setup lang="ts" generic="T">
/**
 * Renders the result of `useAsyncData`: a skeleton at first, an error with a retry button, or the slot with the data.
 */
import { ElAlert, ElButton, ElSkeleton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import type { AsyncData } from '../../api/use-async-data';

const { source } = defineProps<{
  source: AsyncData<T>;
  /** Set this for data that is polled, so that it does not look busy on each reload. */
  polling?: boolean;
  /** Set this if the slot holds a form, so that a failed reload does not remove what has been typed. */
  keepOnError?: boolean;
}>();
defineSlots<{ default: (props: { data: T }) => unknown }>();
const { t } = useI18n();
</script>

<template>
  <div class="stack" :aria-busy="source.loading.value && !polling">
    <!-- An error hides the previous data, which may belong to another keyword or page. -->
    <template v-if="source.error.value">
      <ElAlert
        type="error"
        :title="
          source.error.value.isOutage
            ? t('feedback.outage')
            : t('feedback.rejected', { reason: source.error.value.message })
        "
        :closable="false"
        show-icon
      />
      <div class="row">
        <ElButton :loading="source.loading.value" @click="source.reload">{{ t('feedback.retry') }}</ElButton>
        <RouterLink v-if="source.error.value.isOutage" class="note" :to="{ name: 'health' }"
          >{{ t('feedback.seeHealth') }} →</RouterLink
        >
      </div>
    </template>
    <div v-else-if="source.data.value === undefined" role="status">
      <span class="sr-only">{{ t('feedback.loading') }}</span>
      <ElSkeleton :rows="5" animated />
    </div>
    <slot
      v-if="source.data.value !== undefined && (keepOnError || !source.error.value)"
      :data="source.data.value"
    />
  </div>
</template>

<style scoped>
/* The delay means that only a slow response dims the old content, so fast ones do not flicker. */
[aria-busy='true'] {
  animation: dim 0.2s 0.4s forwards;
}

@keyframes dim {
  to {
    opacity: 0.55;
  }
}
</style>
