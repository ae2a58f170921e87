<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import FileButton from '../forms/FileButton.vue';

const { locked } = defineProps<{ name?: string; locked: boolean }>();
const emit = defineEmits<{ chosen: [file: File] }>();
const { t } = useI18n();
const isOver = ref(false);

function drop({ dataTransfer }: DragEvent): void {
  isOver.value = false;
  const file = dataTransfer?.files[0];
  if (file && !locked) emit('chosen', file);
}
</script>

<template>
  <div
    class="drop row"
    :class="{ over: isOver }"
    @dragover.prevent="isOver = !locked"
    @dragleave="isOver = false"
    @drop.prevent="drop"
  >
    <b v-if="name">{{ name }}</b>
    <template v-if="!locked">
      <FileButton
        :label="t('transfer.choose')"
        accept=".csv,.tsv,.txt,.xlsx,.xls"
        @chosen="emit('chosen', $event[0])"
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

.over {
  border-color: var(--el-color-primary);
  background: var(--el-color-primary-light-9);
}
</style>
