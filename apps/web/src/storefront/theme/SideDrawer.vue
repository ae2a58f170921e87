<script setup lang="ts">
/** A modal drawer that slides in from the left or the right. Back closes it. */
import { onMounted, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useCloseOnBack } from '../navigation/use-close-on-back';
import SvgIcon from './SvgIcon.vue';

defineProps<{ title: string; side: 'left' | 'right' }>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();

// A native modal dialog traps focus, closes on Escape and restores focus afterwards.
const dialog = useTemplateRef<HTMLDialogElement>('dialog');
onMounted(() => dialog.value?.showModal());
const close = (): void => dialog.value?.close();
useCloseOnBack(close);
</script>

<template>
  <dialog ref="dialog" :class="side" :aria-label="title" @close="emit('close')" @click.self="close">
    <div class="top">
      <h2>{{ title }}</h2>
      <button type="button" :aria-label="t('layout.close')" @click="close"><SvgIcon name="close" /></button>
    </div>
    <div class="content"><slot /></div>
    <div v-if="$slots.actions" class="actions"><slot name="actions" :close /></div>
  </dialog>
</template>

<style scoped>
dialog {
  --from: -100%;
  width: min(90vw, 420px);
  max-width: none;
  height: 100%;
  max-height: none;
  margin: 0 auto 0 0;
  padding: 0;
  border: 0;
  color: inherit;
  animation: slide 0.22s ease-out;
}

dialog.right {
  --from: 100%;
  margin: 0 0 0 auto;
}

dialog[open] {
  display: flex;
  flex-direction: column;
}

dialog::backdrop {
  background: rgb(25 15 10 / 50%);
}

.top {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 4px 4px 4px 16px;
  border-bottom: 1px solid var(--border);
}

h2 {
  font-size: 17px;
}

.top button {
  display: grid;
  place-items: center;
  width: 44px;
  height: 44px;
  font-size: 17px;
  outline-offset: -4px;
}

.content {
  position: relative;
  flex: 1;
  overflow-y: auto;
  overscroll-behavior: contain;
}

.actions {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 10px;
  padding: 12px 16px;
  border-top: 1px solid var(--border);
}

@keyframes slide {
  from {
    transform: translateX(var(--from));
  }
}
</style>
