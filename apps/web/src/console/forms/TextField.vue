<script setup lang="ts">
/** A labelled text input with an optional hint. Other attributes are passed to the input. */
import { ElInput } from 'element-plus';
import { computed, useId } from 'vue';
import FieldError from './FieldError.vue';
import { useFieldError, type FieldNames } from './field-errors';

defineOptions({ inheritAttrs: false });
const { field, hint } = defineProps<{
  label: string;
  hideLabel?: boolean;
  hint?: string;
  required?: boolean;
  /** The request's field, whose errors it shows. */
  field?: FieldNames;
}>();
const text = defineModel<string>({ required: true });
const id = useId();
const error = useFieldError(() => field);
const describedBy = computed(
  (): string | undefined =>
    [error.value && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ') || undefined,
);
</script>

<template>
  <div class="form-field">
    <label :for="id" :class="{ 'sr-only': hideLabel }">{{ label }}</label>
    <!-- The pattern rejects blank text, which the server would treat as "unchanged" and report as saved. -->
    <ElInput
      :id
      v-model="text"
      :required
      :pattern="required ? '.*\\S.*' : undefined"
      :aria-describedby="describedBy"
      :aria-invalid="error && true"
      v-bind="$attrs"
    />
    <FieldError :id="`${id}-error`" :field />
    <p v-if="hint" :id="`${id}-hint`" class="note">{{ hint }}</p>
  </div>
</template>
