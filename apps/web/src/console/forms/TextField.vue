<script setup lang="ts">
/** A labelled text input with an optional hint. Other attributes are passed to the input. */
import { ElInput } from 'element-plus';
import { useId } from 'vue';
import FieldError from './FieldError.vue';

defineOptions({ inheritAttrs: false });
defineProps<{
  label: string;
  hint?: string;
  required?: boolean;
  /** The request's field, whose errors it shows. */ field?: string;
}>();
const text = defineModel<string>({ required: true });
const id = useId();
</script>

<template>
  <div class="form-field">
    <label :for="id">{{ label }}</label>
    <!-- The pattern rejects blank text, which the server would treat as "unchanged" and report as saved. -->
    <ElInput
      :id
      v-model="text"
      :required
      :pattern="required ? '.*\\S.*' : undefined"
      :aria-describedby="hint && `${id}-hint`"
      v-bind="$attrs"
    />
    <FieldError :field />
    <p v-if="hint" :id="`${id}-hint`" class="note">{{ hint }}</p>
  </div>
</template>
