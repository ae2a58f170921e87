<script setup lang="ts">
import { Upload } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { useTemplateRef } from 'vue';

defineProps<{ label: string; accept: string; multiple?: boolean; busy?: boolean }>();
const emit = defineEmits<{ chosen: [files: [File, ...File[]]] }>();
const input = useTemplateRef<HTMLInputElement>('input');

function take(): void {
  if (!input.value) return;
  const [first, ...others] = input.value.files ?? [];
  // Or the same file, corrected and chosen again, would be no change.
  input.value.value = '';
  if (first) emit('chosen', [first, ...others]);
}
</script>

<template>
  <span>
    <ElButton :icon="Upload" :loading="busy" @click="input?.click()">{{ label }}</ElButton>
    <input ref="input" type="file" hidden :accept :multiple @change="take" />
  </span>
</template>
