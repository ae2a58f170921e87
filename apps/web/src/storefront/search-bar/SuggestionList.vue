<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import SvgIcon from '../theme/SvgIcon.vue';

const { inputText } = defineProps<{
  id: string;
  suggestions: string[];
  activeIndex: number;
  inputText: string;
}>();
const emit = defineEmits<{ select: [text: string] }>();
const { t } = useI18n();

const matchedLength = (text: string): number =>
  text.toLowerCase().startsWith(inputText.toLowerCase()) ? inputText.length : 0;
</script>

<template>
  <!-- A mousedown here must not blur the input, which would close the list before the click lands. -->
  <div v-show="suggestions.length > 0" class="popup surface" @mousedown.prevent>
    <p v-if="!inputText">{{ t('search.popular') }}</p>
    <ul :id role="listbox" :aria-label="t('search.suggestions')">
      <li
        v-for="(text, index) in suggestions"
        :id="`${id}-${index}`"
        :key="text"
        role="option"
        :aria-selected="index === activeIndex"
        @click="emit('select', text)"
      >
        <SvgIcon name="search" />
        <span class="truncate">
          <b>{{ text.slice(0, matchedLength(text)) }}</b>
          <span>{{ text.slice(matchedLength(text)) }}</span>
        </span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.popup {
  position: absolute;
  inset: calc(100% + 10px) 0 auto;
  z-index: 1;
  padding: 6px;
  box-shadow: var(--shadow);
}

p {
  padding: 6px 12px;
  color: var(--text-muted);
  font-size: 12px;
}

li {
  display: flex;
  gap: 10px;
  align-items: center;
  height: 40px;
  padding: 0 12px;
  border-radius: var(--radius-small);
  font-size: 15px;
  cursor: pointer;
}

li:hover {
  background: var(--surface-muted);
}

li[aria-selected='true'] {
  outline: 1px solid var(--brand);
  background: var(--brand-tint);
}

.icon {
  color: var(--border-strong);
}

b {
  color: var(--brand);
  font-weight: 600;
}
</style>
