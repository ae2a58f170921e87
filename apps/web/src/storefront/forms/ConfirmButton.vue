<script setup lang="ts">
/** A button for a destructive action, which asks for confirmation inline. */
import { nextTick, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';

defineProps<{ label: string; question: string; confirmation: string; busy: boolean }>();
const emit = defineEmits<{ confirm: [] }>();
const { t } = useI18n();
const isConfirming = ref(false);
const safeButton = useTemplateRef<HTMLElement>('safeButton');

async function setConfirming(value: boolean): Promise<void> {
  isConfirming.value = value;
  await nextTick();
  safeButton.value?.focus();
}

function confirm({ detail: clicks }: MouseEvent): void {
  // The second click of a double click on the first button can land on this one, and must not confirm.
  if (clicks < 2) emit('confirm');
}
</script>

<template>
  <div
    v-if="isConfirming"
    class="choice"
    role="group"
    :aria-label="question"
    @keydown.esc="setConfirming(false)"
  >
    <span class="muted">{{ question }}</span>
    <button type="button" class="button small primary" :aria-disabled="busy" @click="confirm">
      {{ confirmation }}
    </button>
    <button ref="safeButton" type="button" class="button small" @click="setConfirming(false)">
      {{ t('layout.keep') }}
    </button>
  </div>
  <div v-else class="choice">
    <button ref="safeButton" type="button" class="button small" @click="setConfirming(true)">
      {{ label }}
    </button>
  </div>
</template>

<style scoped>
.choice {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  align-items: center;
}
</style>
