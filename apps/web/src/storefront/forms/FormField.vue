<script setup lang="ts">
/** A labelled text input with an optional hint. Other attributes are passed to the input. */
import { useId } from 'vue';

defineOptions({ inheritAttrs: false });
defineProps<{ label: string; hint?: string }>();
const text = defineModel<string>({ required: true });
const id = useId();
</script>

<template>
  <div>
    <label :for="id">{{ label }}</label>
    <div class="line">
      <input :id v-model="text" class="field" :aria-describedby="hint && `${id}-hint`" v-bind="$attrs" />
      <slot />
    </div>
    <p v-if="hint" :id="`${id}-hint`" class="muted">{{ hint }}</p>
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
</style>
