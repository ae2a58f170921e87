<script setup lang="ts" generic="T">
/** A card that loads and refreshes its own data, so that a service which is down empties no other card. */
import { useI18n } from 'vue-i18n';
import { RouterLink, type RouteLocationRaw } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import AsyncContent from '../feedback/AsyncContent.vue';

const REFRESH_MS = 60_000;
const RETRY_MS = 5000;

const { load } = defineProps<{
  /** The locale section under `overview` that holds its `title` and `link`. */
  name: string;
  /** The page on which staff act on what it shows. */
  to: RouteLocationRaw;
  load: (signal: AbortSignal) => Promise<T>;
}>();
defineSlots<{ default: (props: { data: T }) => unknown }>();
const { t } = useI18n();

const source = useAsyncData((signal) => load(signal));
usePolling(source, () => (source.error.value ? RETRY_MS : REFRESH_MS));
</script>

<template>
  <section class="card stack tight" :aria-label="t(`overview.${name}.title`)">
    <div class="row space-between">
      <h2>{{ t(`overview.${name}.title`) }}</h2>
      <RouterLink class="note link" :to>{{ t(`overview.${name}.link`) }}</RouterLink>
    </div>
    <AsyncContent v-slot="{ data }" class="tight" :source polling>
      <slot :data />
    </AsyncContent>
  </section>
</template>
