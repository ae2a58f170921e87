<script setup lang="ts">
/** A captcha picture and its input. The captcha is replaced after each failed attempt, and just before it expires. */
import type { Captcha, CaptchaAnswer } from '@huojia/contracts';
import { computed, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ApiError } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import FormField from './FormField.vue';

/** This is just under the captcha's TTL on the server, which is two minutes. */
const REFRESH_MS = 115_000;

const { load, failedAttempts } = defineProps<{
  /** Resolves to undefined if no captcha is needed after all. */
  load: (signal: AbortSignal) => Promise<Captcha | undefined>;
  /** The number of failed attempts. Each one consumes the captcha. */
  failedAttempts: number;
}>();
defineSlots<{ default: (props: { error: ApiError | undefined }) => unknown }>();
const solution = defineModel<CaptchaAnswer>({ required: true });
const { t } = useI18n();

const captcha = useAsyncData(
  () => failedAttempts,
  (_, signal) => load(signal),
);
usePolling(captcha, () => REFRESH_MS);

const current = computed((): Captcha | undefined =>
  captcha.loading.value || captcha.error.value ? undefined : captcha.data.value,
);
watch(current, (latest) => (solution.value = { captchaId: latest?.captchaId }), { immediate: true });
</script>

<template>
  <FormField
    :model-value="solution.answer ?? ''"
    :label="t('captcha.label')"
    inputmode="numeric"
    autocomplete="off"
    maxlength="10"
    required
    @update:model-value="solution = { ...solution, answer: $event }"
  >
    <img v-if="current" class="picture" :src="current.image" :alt="t('captcha.picture')" />
    <span v-else class="picture" :class="{ skeleton: captcha.loading.value }" />
    <button type="button" class="another link" @click="captcha.reload">{{ t('captcha.another') }}</button>
  </FormField>
  <slot :error="captcha.error.value" />
</template>

<style scoped>
.picture {
  flex: none;
  width: 122px;
  height: 44px;
  border-radius: var(--radius-small);
  background: var(--surface-muted);
}

.another {
  flex: none;
  height: 44px;
  text-decoration: underline;
  text-underline-offset: 3px;
}
</style>
