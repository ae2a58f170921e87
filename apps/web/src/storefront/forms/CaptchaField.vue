<script setup lang="ts">
import type { Captcha, CaptchaAnswer } from '@huojia/contracts';
import { computed, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { CallFailed } from '../../api/call';
import { useLatest } from '../../api/use-latest';
import { useRepeat } from '../../api/use-repeat';
import FormField from './FormField.vue';

/** The server keeps one for two minutes. */
const LIFETIME_MS = 115_000;

const { load, spent } = defineProps<{
  /** Gives undefined when none is needed after all. */
  load: (signal: AbortSignal) => Promise<Captcha | undefined>;
  /** How many attempts have failed. Each uses a captcha up. */
  spent: number;
}>();
defineSlots<{ default: (props: { failure: CallFailed | undefined }) => unknown }>();
const solution = defineModel<CaptchaAnswer>({ required: true });
const { t } = useI18n();

const captcha = useLatest(
  () => spent,
  (_, signal) => load(signal),
);
useRepeat(captcha, () => LIFETIME_MS);

const current = computed((): Captcha | undefined =>
  captcha.loading.value || captcha.failure.value ? undefined : captcha.data.value,
);
watch(current, (now) => (solution.value = { captchaId: now?.captchaId }), { immediate: true });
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
    <span v-else class="picture" :class="{ bone: captcha.loading.value }" />
    <button type="button" class="another link" @click="captcha.reload">{{ t('captcha.another') }}</button>
  </FormField>
  <slot :failure="captcha.failure.value" />
</template>

<style scoped>
.picture {
  flex: none;
  width: 122px;
  height: 44px;
  border-radius: var(--radius-small);
  background: var(--sunken);
}

.another {
  flex: none;
  height: 44px;
  text-decoration: underline;
  text-underline-offset: 3px;
}
</style>
