<script setup lang="ts">
import { ElInput } from 'element-plus';
import { ref, watch } from 'vue';
import { typedNumber } from '../forms/typed-number';

const { value, save } = defineProps<{
  value: string;
  label: string;
  inputmode: 'decimal' | 'numeric';
  placeholder?: string;
  sign?: string;
  save: (text: string) => Promise<void>;
}>();

const draft = ref(value);
const saving = ref(false);

function restore(): void {
  draft.value = value;
}
watch(() => value, restore);

async function commit(): Promise<void> {
  const text = typedNumber(draft.value);
  if (saving.value) return;
  saving.value = true;
  if (text !== value) await save(text);
  saving.value = false;
  restore();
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
    @keydown.esc="restore"
  >
    <template v-if="sign" #prefix
      ><span>{{ sign }}</span></template
    >
  </ElInput>
</template>
