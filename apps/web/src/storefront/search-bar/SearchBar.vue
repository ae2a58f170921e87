<script setup lang="ts">
/** The header's search box, an ARIA combobox with suggestions. */
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRoute, useRouter } from 'vue-router';
import { isComposing } from '../../keyboard/is-composing';
import { focusContent } from '../navigation/scroll-and-focus';
import { MAX_KEYWORD_LENGTH, parseSearchState, searchLink } from '../search/search-state';
import SvgIcon from '../theme/SvgIcon.vue';
import { useIsMobile } from '../theme/use-is-mobile';
import SuggestionList from './SuggestionList.vue';
import { useSuggestions } from './use-suggestions';

const { t } = useI18n();
const route = useRoute();
const router = useRouter();
const isMobile = useIsMobile();
const input = useTemplateRef<HTMLInputElement>('input');

const inputText = ref('');
const isOpen = ref(false);
const activeSuggestion = ref<string>();
const suggestions = useSuggestions(() => (isOpen.value ? inputText.value.trim() : null));
// The active suggestion is tracked by its text, so that a late response cannot put a different one under the
// highlight.
const activeIndex = computed((): number =>
  suggestions.value.findIndex((text) => text === activeSuggestion.value),
);

watch(
  () => (route.name === 'list' ? parseSearchState(route.query).keyword : ''),
  (keyword) => (inputText.value = keyword),
  { immediate: true },
);

function dismiss(): void {
  isOpen.value = false;
  activeSuggestion.value = undefined;
}

// v-model waits for IME composition to end, but unfinished pinyin should already get suggestions.
function onInput(): void {
  inputText.value = input.value?.value ?? '';
  isOpen.value = true;
  activeSuggestion.value = undefined;
}

function clear(): void {
  inputText.value = '';
  input.value?.focus();
}

function search(keyword: string): void {
  inputText.value = keyword.trim();
  dismiss();
  // Moving focus hides the phone's on-screen keyboard.
  if (isMobile.value) focusContent();
  void router.push(searchLink({ keyword: inputText.value }));
}

function onKeydown(event: KeyboardEvent): void {
  if (isComposing(event)) return;
  if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
    event.preventDefault();
    isOpen.value = true;
    const options = [undefined, ...suggestions.value];
    activeSuggestion.value = options.at(
      (activeIndex.value + 1 + (event.key === 'ArrowDown' ? 1 : -1)) % options.length,
    );
  } else if (event.key === 'Escape') {
    dismiss();
  }
}
</script>

<template>
  <form role="search" @submit.prevent="search(suggestions[activeIndex] ?? inputText)">
    <SvgIcon class="search-icon" name="search" />
    <input
      ref="input"
      role="combobox"
      aria-autocomplete="list"
      aria-controls="suggestions"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="search"
      :value="inputText"
      :maxlength="MAX_KEYWORD_LENGTH"
      :placeholder="t('search.hint')"
      :aria-label="t('search.label')"
      :aria-expanded="suggestions.length > 0"
      :aria-activedescendant="activeIndex < 0 ? undefined : `suggestions-${activeIndex}`"
      @input="onInput"
      @keydown="onKeydown"
      @focus="isOpen = true"
      @click="isOpen = true"
      @blur="dismiss"
    />
    <button v-if="inputText" type="button" class="clear link" :aria-label="t('search.clear')" @click="clear">
      <SvgIcon name="close" />
    </button>
    <button class="button primary">{{ t('search.submit') }}</button>
    <SuggestionList
      id="suggestions"
      :suggestions
      :active-index
      :input-text="inputText.trim()"
      @select="search"
    />
  </form>
</template>

<style scoped>
form {
  position: relative;
  display: flex;
  align-items: center;
  height: 46px;
  padding: 0 3px 0 16px;
  border: 2px solid var(--brand);
  border-radius: 99px;
  transition: box-shadow var(--transition-fast);
}

form:focus-within {
  box-shadow: 0 0 0 4px rgb(200 50 31 / 22%);
}

.search-icon {
  color: var(--text-muted);
  font-size: 16px;
}

input {
  flex: 1;
  min-width: 0;
  height: 100%;
  padding: 0 8px;
  border: 0;
  /* The form draws the focus ring. A transparent outline still appears in forced-colours mode. */
  outline-color: transparent;
  background: none;
  font-size: 16px;
  text-overflow: ellipsis;
}

input::placeholder {
  font-size: 14px;
}

.clear {
  display: grid;
  place-items: center;
  width: 34px;
  height: 34px;
  color: var(--text-muted);
}

.button {
  min-height: 36px;
  padding: 0 26px;
  font-size: 15px;
}

@media (max-width: 859px) {
  form {
    height: 42px;
    padding-left: 10px;
  }

  .button {
    min-height: 32px;
    padding: 0 14px;
    font-size: 14px;
  }
}
</style>
