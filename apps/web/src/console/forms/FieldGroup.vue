<script setup lang="ts">
/** Groups the controls that together fill a field of the request, and shows that field's errors below them. */
import { useId } from 'vue';
import FieldError from './FieldError.vue';
import { useFieldError, type FieldNames } from './field-errors';

const { field } = defineProps<{ label?: string; field?: FieldNames }>();
const errorId = useId();
const error = useFieldError(() => field);
</script>

<template>
  <fieldset :class="{ invalid: error }" :tabindex="error && -1" :aria-describedby="error && errorId">
    <legend v-if="label">{{ label }}</legend>
    <slot />
    <FieldError :id="errorId" :field />
  </fieldset>
</template>

<style scoped>
.invalid {
  outline: 1px solid var(--el-color-danger);
  outline-offset: 6px;
  border-radius: 2px;
}
</style>
