<script setup lang="ts">
/** A labelled text input with an optional hint and error. Other attributes are passed to the input. */
import { computed, useId } from 'vue';
import type { ApiError } from '../../api/client';

defineOptions({ inheritAttrs: false });
const { hint, field, error } = defineProps<{
  label: string;
  hint?: string;
  /** The input's name in the request. The part of `error` that is about it is shown beneath it. */
  field?: string;
  error?: ApiError;
}>();
const text = defineModel<string>({ required: true });
const id = useId();

const errorText = computed(
  (): string | undefined => error?.errors.find((cause) => cause.field === field)?.message,
);
const describedBy = computed((): string | undefined =>
  errorText.value ? `${id}-error` : hint && `${id}-hint`,
);
</script>

<template>
  <div>
    <label :for="id">{{ label }}</label>
    <div class="line">
      <input
        :id
        v-model="text"
        class="field"
        :aria-invalid="errorText ? true : undefined"
        :aria-describedby="describedBy"
        v-bind="$attrs"
      />
      <slot />
    </div>
    <p v-if="errorText" :id="`${id}-error`" class="error" role="alert">{{ errorText }}</p>
    <p v-else-if="hint" :id="`${id}-hint`" class="muted">{{ hint }}</p>
  </div>
</template>

<style scoped>
label {
  font-weight: 500;
}

.line {
  display: flex;
  gap: 8px;
  align-items: center;
  margin-block: 4px;
}

.field {
  height: 44px;
  padding-inline: 12px;
}

.field[aria-invalid='true'] {
  border-color: var(--brand);
}

.error {
  color: var(--brand-dark);
  font-size: 13px;
}
</style>
