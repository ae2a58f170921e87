<script setup lang="ts" generic="Id extends string">
/** A labelled native select, for a few options that need no filter. */
import { useId } from 'vue';
import type { SelectOption } from './select-option';

defineProps<{ label: string; options: readonly SelectOption<Id>[]; compact?: boolean }>();
const selectedId = defineModel<Id>({ required: true });
const id = useId();
</script>

<template>
  <div class="form-field">
    <label :for="id" :class="{ 'sr-only': compact }">{{ label }}</label>
    <select :id v-model="selectedId" class="native-input" :class="{ compact }">
      <option v-for="option in options" :key="option.id" :value="option.id">{{ option.name }}</option>
    </select>
  </div>
</template>
