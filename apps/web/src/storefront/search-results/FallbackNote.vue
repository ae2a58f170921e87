<script setup lang="ts">
/** Says that nothing matches the whole keyword, and which of its words were left out. */
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import SvgIcon from '../theme/SvgIcon.vue';

const { droppedWords } = defineProps<{ keyword: string; droppedWords: string[] }>();
const { t, locale } = useI18n();

const words = computed((): string =>
  new Intl.ListFormat(locale.value).format(droppedWords.map((word) => `“${word}”`)),
);
</script>

<template>
  <p>
    <SvgIcon name="info" />{{
      t(droppedWords.length > 0 ? 'list.droppedNote' : 'list.fallbackNote', { keyword, words })
    }}
  </p>
</template>

<style scoped>
p {
  display: flex;
  gap: 8px;
  align-items: center;
  margin-bottom: var(--gap);
  padding: 12px 16px;
  border: 1px solid #f3dfb8;
  border-radius: var(--radius);
  background: var(--warning-tint);
  color: var(--warning);
}
</style>
