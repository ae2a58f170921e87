<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRoute, useRouter } from 'vue-router';
import { listLink, MAX_KEYWORD_LENGTH, readListState } from '../list/list-state';
import LineIcon from '../look/LineIcon.vue';
import { useNarrow } from '../look/use-narrow';
import { focusContent } from '../navigation/arrival';
import SuggestionList from './SuggestionList.vue';
import { useSuggestions } from './use-suggestions';

const IME_KEY_CODE = 229;

const { t } = useI18n();
const route = useRoute();
const router = useRouter();
const narrow = useNarrow();
const input = useTemplateRef<HTMLInputElement>('input');

const typed = ref('');
const wanted = ref(false);
const marked = ref<string>();
const suggestions = useSuggestions(() => (wanted.value ? typed.value.trim() : null));
// By its text, so that a late answer cannot put another suggestion under the mark.
const place = computed((): number => suggestions.value.findIndex((text) => text === marked.value));

watch(
  () => (route.name === 'list' ? readListState(route.query).keyword : ''),
  (keyword) => (typed.value = keyword),
  { immediate: true },
);

function dismiss(): void {
  wanted.value = false;
  marked.value = undefined;
}

// Not v-model, which waits for a composition to end: unfinished pinyin already has suggestions.
function onInput(): void {
  typed.value = input.value?.value ?? '';
  wanted.value = true;
  marked.value = undefined;
}

function clear(): void {
  typed.value = '';
  input.value?.focus();
}

function search(keyword: string): void {
  typed.value = keyword.trim();
  dismiss();
  // Puts the phone's keyboard away.
  if (narrow.value) focusContent();
  void router.push(listLink({ keyword: typed.value }));
}

function onKey(event: KeyboardEvent): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari ends a composition before its last keydown.
  if (event.isComposing || event.keyCode === IME_KEY_CODE) {
    if (event.key === 'Enter') event.preventDefault();
  } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
    event.preventDefault();
    wanted.value = true;
    const stops = [undefined, ...suggestions.value];
    marked.value = stops.at((place.value + 1 + (event.key === 'ArrowDown' ? 1 : -1)) % stops.length);
  } else if (event.key === 'Escape') {
    dismiss();
  }
}
</script>

<template>
  <form role="search" @submit.prevent="search(suggestions[place] ?? typed)">
    <LineIcon class="glass" name="search" />
    <input
      ref="input"
      role="combobox"
      aria-autocomplete="list"
      aria-controls="suggestions"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="search"
      :value="typed"
      :maxlength="MAX_KEYWORD_LENGTH"
      :placeholder="t('search.hint')"
      :aria-label="t('search.label')"
      :aria-expanded="suggestions.length > 0"
      :aria-activedescendant="place < 0 ? undefined : `suggestions-${place}`"
      @input="onInput"
      @keydown="onKey"
      @focus="wanted = true"
      @click="wanted = true"
      @blur="dismiss"
    />
    <button v-if="typed" type="button" class="clear link" :aria-label="t('search.clear')" @click="clear">
      <LineIcon name="close" />
    </button>
    <button class="button primary">{{ t('search.submit') }}</button>
    <SuggestionList id="suggestions" :suggestions :place :typed="typed.trim()" @pick="search" />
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
  transition: box-shadow var(--quick);
}

form:focus-within {
  box-shadow: 0 0 0 4px rgb(200 50 31 / 22%);
}

.glass {
  color: var(--ink-faint);
  font-size: 16px;
}

input {
  flex: 1;
  min-width: 0;
  height: 100%;
  padding: 0 8px;
  border: 0;
  /* The form shows the focus. A transparent outline still shows with forced colours. */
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
  color: var(--ink-faint);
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
