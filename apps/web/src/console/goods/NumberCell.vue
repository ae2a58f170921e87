<script setup lang="ts">
/** An inline number input that saves on Enter or blur, and reverts on Escape or after a failed save. */
import { ElInput } from 'element-plus';
import { ref, watch } from 'vue';
import { normalizeNumber } from '../forms/normalize-number';

const { value, save } = defineProps<{
  value: string;
  label: string;
  inputmode: 'decimal' | 'numeric';
  placeholder?: string;
  prefix?: string;
  save: (text: string) => Promise<void>;
}>();

const draft = ref(value);
const saving = ref(false);

function revert(): void {
  draft.value = value;
}
watch(() => value, revert);

async function commit(): Promise<void> {
  const text = normalizeNumber(draft.value);
  if (saving.value) return;
  saving.value = true;
  if (text !== value) await save(text);
  saving.value = false;
  revert();
}
</script>

<template>
  <ElInput
    v-model="draft"
    :aria-label="label"
    :inputmode
    :placeholder
    :readonly="saving"
    @change="commit"
    @keydown.esc="revert"
  >
    <template v-if="prefix" #prefix
      ><span>{{ prefix }}</span></template
    >
  </ElInput>
</template>
