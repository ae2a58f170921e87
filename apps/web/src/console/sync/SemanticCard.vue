<script setup lang="ts">
/** Whether search uses meaning, and how many goods are still to be embedded. */
import type { SemanticStatus } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import { staffRequest } from '../session/session';

const REFRESH_MS = 2000;

const { t, n } = useI18n();
const source = useAsyncData((signal) => staffRequest<SemanticStatus>('list/semantic', { signal }));
const { data: status } = source;
usePolling(source, () => REFRESH_MS);
</script>

<template>
  <section v-if="status" class="card stack tight" :aria-label="t('sync.semantic.title')">
    <h2>{{ t('sync.semantic.title') }}</h2>
    <p v-if="!status.enabled" class="note">
      {{ t('sync.semantic.off') }} <code>huojia up --semantic on</code>
    </p>
    <template v-else>
      <p>
        {{ status.model ? t('sync.semantic.model', { model: status.model }) : t('sync.semantic.lexical') }}
      </p>
      <p v-if="status.nextModel" class="note">
        {{ t('sync.semantic.nextModel', { model: status.nextModel }) }}
      </p>
      <label class="row note">
        {{ t('sync.semantic.progress', { embedded: n(status.embedded), pending: n(status.pending) }) }}
        <progress
          v-if="status.pending > 0"
          :value="status.embedded"
          :max="status.embedded + status.pending"
        />
      </label>
      <p v-if="status.problem" class="note">{{ t('sync.semantic.problem', { problem: status.problem }) }}</p>
    </template>
  </section>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}

progress {
  flex: 1;
  accent-color: var(--el-color-primary);
}
</style>
