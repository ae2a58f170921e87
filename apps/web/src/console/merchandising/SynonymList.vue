<script setup lang="ts">
/** Lists, adds, edits and deletes synonym groups. */
import { Edit } from '@element-plus/icons-vue';
import type { Saved, SynonymGroup } from '@huojia/contracts';
import { ElButton, ElCheckbox, ElInput } from 'element-plus';
import { ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import { showErrorToast } from '../feedback/toast';
import { useSave } from '../feedback/use-save';
import FilterableList from '../lists/FilterableList.vue';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import DeletableListItem from '../lists/DeletableListItem.vue';
import SynonymFile from './SynonymFile.vue';
import { splitWords } from './split-words';

interface Draft {
  /** The id of the group being edited. Absent for a new group. */
  id?: number;
  text: string;
  oneWay: boolean;
}

const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const save = useSave();
const groups = useAsyncData(async (signal) =>
  (await staffRequest<SynonymGroup[]>('list/synonyms', { signal })).reverse(),
);

const emptyDraft = (): Draft => ({ text: '', oneWay: false });
const draft = ref(emptyDraft());
const saving = ref(false);
const input = useTemplateRef<{ focus: () => void }>('input');

function formatGroup({ words, oneWay }: SynonymGroup): string {
  return oneWay ? `${words[0] ?? ''} → ${words.slice(1).join(t('layout.comma'))}` : words.join(' = ');
}

function onChanged(): void {
  groups.reload();
  emit('changed');
}

function startEditing({ id, words, oneWay }: SynonymGroup): void {
  draft.value = { id, text: words.join(', '), oneWay };
  input.value?.focus();
}

async function submit(): Promise<void> {
  if (saving.value) return;
  const { id, text, oneWay } = draft.value;
  const body = { words: splitWords(text), oneWay };
  if (new Set(body.words).size < 2) {
    showErrorToast(t('merchandising.twoWordsNeeded'));
    return;
  }
  saving.value = true;
  const knownIds = new Set(groups.data.value?.map((group) => group.id));
  // Adding a group that exists adds nothing, and returns that group's id.
  const saved = await (id === undefined
    ? save(
        () => staffRequest<Saved>('list/synonyms', { body }),
        (group) => t(knownIds.has(group.id) ? 'merchandising.alreadyThere' : 'feedback.saved'),
      )
    : save(() => staffRequest(`list/synonyms/${id}`, { method: 'PUT', body })));
  saving.value = false;
  if (saved) draft.value = emptyDraft();
  onChanged();
}

async function remove(id: number): Promise<void> {
  await save(() => staffRequest(`list/synonyms/${id}`, { method: 'DELETE' }));
  if (draft.value.id === id) draft.value = emptyDraft();
  onChanged();
}
</script>

<template>
  <div class="stack tight">
    <p class="note">{{ t('merchandising.synonymsHelp') }}</p>
    <form v-if="canEdit" @submit.prevent="submit">
      <div class="field-and-button">
        <ElInput
          ref="input"
          v-model="draft.text"
          :readonly="saving"
          :aria-label="t('merchandising.newSynonyms')"
          :placeholder="t('merchandising.newSynonyms')"
        />
        <ElButton type="primary" native-type="submit">{{
          t(draft.id ? 'merchandising.save' : 'merchandising.add')
        }}</ElButton>
      </div>
      <div class="row space-between">
        <ElCheckbox v-model="draft.oneWay">{{ t('merchandising.oneWay') }}</ElCheckbox>
        <ElButton v-if="draft.id" size="small" text @click="draft = emptyDraft()">{{
          t('merchandising.cancel')
        }}</ElButton>
      </div>
    </form>
    <SynonymFile @changed="onChanged" />
    <AsyncContent v-slot="{ data }" :source="groups">
      <FilterableList v-slot="{ pageItems }" :items="data" :get-text="formatGroup" :size="10">
        <ul>
          <DeletableListItem
            v-for="group in pageItems"
            :key="group.id"
            :name="formatGroup(group)"
            @remove="remove(group.id)"
          >
            {{ formatGroup(group) }}
            <template #actions>
              <ElButton
                size="small"
                text
                :icon="Edit"
                :aria-label="`${t('merchandising.edit')}: ${formatGroup(group)}`"
                @click="startEditing(group)"
              />
            </template>
          </DeletableListItem>
        </ul>
      </FilterableList>
    </AsyncContent>
  </div>
</template>
