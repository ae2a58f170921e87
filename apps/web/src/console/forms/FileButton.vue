<script setup lang="ts">
/** A button that opens the browser's file picker. */
import { Upload } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { useTemplateRef } from 'vue';

defineProps<{ label: string; accept: string; multiple?: boolean; busy?: boolean }>();
const emit = defineEmits<{ select: [files: [File, ...File[]]] }>();
const input = useTemplateRef<HTMLInputElement>('input');

function onChange(): void {
  if (!input.value) return;
  const [first, ...others] = input.value.files ?? [];
  // Reset the input, or choosing the same file again after correcting it would fire no change event.
  input.value.value = '';
  if (first) emit('select', [first, ...others]);
}
</script>

<template>
  <span>
    <ElButton :icon="Upload" :loading="busy" @click="input?.click()">{{ label }}</ElButton>
    <input ref="input" type="file" hidden :accept :multiple @change="onChange" />
  </span>
</template>
