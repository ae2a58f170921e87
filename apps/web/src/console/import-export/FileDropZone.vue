<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import FileButton from '../forms/FileButton.vue';

const { disabled } = defineProps<{ name?: string; disabled: boolean }>();
const emit = defineEmits<{ select: [file: File] }>();
const { t } = useI18n();
const isDraggingOver = ref(false);

function onDrop({ dataTransfer }: DragEvent): void {
  isDraggingOver.value = false;
  const file = dataTransfer?.files[0];
  if (file && !disabled) emit('select', file);
}
</script>

<template>
  <div
    class="drop row"
    :class="{ 'drag-over': isDraggingOver }"
    @dragover.prevent="isDraggingOver = !disabled"
    @dragleave="isDraggingOver = false"
    @drop.prevent="onDrop"
  >
    <b v-if="name">{{ name }}</b>
    <template v-if="!disabled">
      <FileButton
        :label="t('transfer.choose')"
        accept=".csv,.tsv,.txt,.xlsx,.xls"
        @select="emit('select', $event[0])"
      />
      <span class="note">{{ t('transfer.orDrop') }}</span>
    </template>
  </div>
</template>

<style scoped>
.drop {
  justify-content: center;
  gap: 8px 14px;
  min-height: 96px;
  padding: 16px;
  border: 1px dashed var(--el-border-color);
  border-radius: 8px;
}

.drag-over {
  border-color: var(--el-color-primary);
  background: var(--el-color-primary-light-9);
}
</style>
