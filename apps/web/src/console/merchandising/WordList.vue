<script setup lang="ts">
/** Edits one of search's word lists: the dictionary, the stop words, the ignored names or the blocked suggestions. */
import { Close } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { chunk } from 'es-toolkit';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import { showSuccessToast } from '../feedback/toast';
import { useSave } from '../feedback/use-save';
import TextField from '../forms/TextField.vue';
import { useFormSubmit } from '../forms/use-form-submit';
import FilterableList from '../lists/FilterableList.vue';
import { useLeaveWarning } from '../navigation/use-leave-warning';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import { splitWords } from './split-words';

/** Even with the longest words, a batch of this size stays under the 1 MB limit on a request body. */
const BATCH_SIZE = 4000;

const { list, editCount = 0 } = defineProps<{
  list: 'dictionary' | 'stopWords' | 'ignoredNames' | 'blockedSuggestions';
  /** The list reloads when this changes. */
  editCount?: number;
}>();
const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const save = useSave();
const words = useAsyncData(
  () => ({ list, editCount }),
  (_, signal) => staffRequest<string[]>(`list/${list}`, { signal }),
);
const draft = ref('');
const { busy: adding, errorMessage, trySubmit } = useFormSubmit();
useLeaveWarning(() => (draft.value.trim() ? t('forms.unsaved') : undefined), { survivesQueryChange: true });

function onChanged(): void {
  words.reload();
  emit('changed');
}

/** The list is a set, so adding words again after a lost response adds nothing. */
async function addWords(added: string[]): Promise<boolean> {
  if (added.length === 0) return false;
  const isSaved = await trySubmit(async () => {
    for (const batch of chunk(added, BATCH_SIZE))
      await staffRequest(`list/${list}`, { body: { words: batch } });
  });
  if (isSaved) showSuccessToast(t('feedback.saved'));
  onChanged();
  return isSaved;
}

async function add(): Promise<void> {
  if (await addWords(splitWords(draft.value))) draft.value = '';
}

async function remove(word: string): Promise<void> {
  // Slashes and percent signs cannot be sent in a path segment. Spaces are sent instead, because the server treats all
  // of these as word separators.
  const pathSegment = encodeURIComponent(word.replace(/[/\\%]/g, ' '));
  await save(() => staffRequest(`list/${list}/${pathSegment}`, { method: 'DELETE' }));
  onChanged();
}
</script>

<template>
  <div class="stack tight">
    <p class="note">{{ t(`merchandising.${list}Help`) }}</p>
    <slot :add="addWords" :words="words.data.value" />
    <form v-if="canEdit" class="field-and-button" @submit.prevent="add">
      <TextField
        v-model="draft"
        field="words"
        type="textarea"
        :rows="2"
        resize="none"
        :readonly="adding"
        :label="t('merchandising.newWords')"
        hide-label
        :placeholder="t('merchandising.newWords')"
        @keydown.enter.exact.prevent="add"
      />
      <ElButton type="primary" native-type="submit" :loading="adding">{{ t('merchandising.add') }}</ElButton>
    </form>
    <ErrorAlert :message="errorMessage" />
    <AsyncContent v-slot="{ data }" :source="words">
      <FilterableList v-slot="{ pageItems }" :items="data" :get-text="(word) => word" :size="40">
        <ul class="row">
          <li v-for="word in pageItems" :key="word">
            {{ word }}
            <ElButton
              v-if="canEdit"
              size="small"
              text
              circle
              :icon="Close"
              :aria-label="`${t('merchandising.remove')}: ${word}`"
              @click="remove(word)"
            />
          </li>
        </ul>
      </FilterableList>
    </AsyncContent>
  </div>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  padding: 1px 1px 1px 10px;
  border-radius: 14px;
  background: var(--page-background);
}

li:not(:has(button)) {
  padding-right: 10px;
}
</style>
