<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import LineIcon from '../look/LineIcon.vue';

const { typed } = defineProps<{ id: string; suggestions: string[]; place: number; typed: string }>();
const emit = defineEmits<{ pick: [text: string] }>();
const { t } = useI18n();

const typedLength = (text: string): number =>
  text.toLowerCase().startsWith(typed.toLowerCase()) ? typed.length : 0;
</script>

<template>
  <!-- Pressing here must not blur the input, which would close the list before the click. -->
  <div v-show="suggestions.length > 0" class="popup sheet" @mousedown.prevent>
    <p v-if="!typed">{{ t('search.popular') }}</p>
    <ul :id role="listbox" :aria-label="t('search.suggestions')">
      <li
        v-for="(text, index) in suggestions"
        :id="`${id}-${index}`"
        :key="text"
        role="option"
        :aria-selected="index === place"
        @click="emit('pick', text)"
      >
        <LineIcon name="search" />
        <span class="one-line">
          <b>{{ text.slice(0, typedLength(text)) }}</b>
          <span>{{ text.slice(typedLength(text)) }}</span>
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
  color: var(--ink-faint);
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
  background: var(--sunken);
}

li[aria-selected='true'] {
  outline: 1px solid var(--brand);
  background: var(--brand-wash);
}

.icon {
  color: var(--line-strong);
}

b {
  color: var(--brand);
  font-weight: 600;
}
</style>
