<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';

defineProps<{ label: string; question: string; confirmation: string; busy: boolean }>();
const emit = defineEmits<{ confirm: [] }>();
const { t } = useI18n();
const isAsking = ref(false);
const harmless = useTemplateRef<HTMLElement>('harmless');

async function ask(now: boolean): Promise<void> {
  isAsking.value = now;
  await nextTick();
  harmless.value?.focus();
}

function confirm({ detail: clicks }: MouseEvent): void {
  // The second half of a double click on the first button may land here.
  if (clicks < 2) emit('confirm');
}
</script>

<template>
  <div v-if="isAsking" class="choice" role="group" :aria-label="question" @keydown.esc="ask(false)">
    <span class="faint">{{ question }}</span>
    <button type="button" class="button small primary" :aria-disabled="busy" @click="confirm">
      {{ confirmation }}
    </button>
    <button ref="harmless" type="button" class="button small" @click="ask(false)">
      {{ t('frame.keep') }}
    </button>
  </div>
  <div v-else class="choice">
    <button ref="harmless" type="button" class="button small" @click="ask(true)">{{ label }}</button>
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
