<script setup lang="ts">
import { Edit } from '@element-plus/icons-vue';
import type { SynonymGroup } from '@huojia/contracts';
import { ElButton, ElCheckbox, ElInput } from 'element-plus';
import { ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import LoadState from '../feedback/LoadState.vue';
import { complain, useSave } from '../feedback/use-save';
import { canEdit } from '../session/role';
import { staffCall } from '../session/session';
import ListEntry from './ListEntry.vue';
import LongList from './LongList.vue';
import { splitWords } from './split-words';

interface Draft {
  /** Of the group being changed. */
  id?: number;
  text: string;
  oneWay: boolean;
}

const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const save = useSave();
const groups = useLatest(
  () => null,
  async (_, signal) => (await staffCall<SynonymGroup[]>('list/synonyms', { signal })).reverse(),
);

const blank = (): Draft => ({ text: '', oneWay: false });
const draft = ref(blank());
const saving = ref(false);
const input = useTemplateRef<{ focus: () => void }>('input');

function written({ words, oneWay }: SynonymGroup): string {
  return oneWay ? `${words[0] ?? ''} → ${words.slice(1).join(t('shell.comma'))}` : words.join(' = ');
}

function changed(): void {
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
    complain(t('controls.twoWordsNeeded'));
    return;
  }
  saving.value = true;
  const saved = await save(() =>
    id === undefined
      ? staffCall('list/synonyms', { body })
      : staffCall(`list/synonyms/${id}`, { method: 'PUT', body }),
  );
  saving.value = false;
  if (saved) draft.value = blank();
  changed();
}

async function remove(id: number): Promise<void> {
  await save(() => staffCall(`list/synonyms/${id}`, { method: 'DELETE' }));
  if (draft.value.id === id) draft.value = blank();
  changed();
}
</script>

<template>
  <div class="stack tight">
    <p class="note">{{ t('controls.synonymsHelp') }}</p>
    <form v-if="canEdit" @submit.prevent="submit">
      <div class="field-and-button">
        <ElInput
          ref="input"
          v-model="draft.text"
          :readonly="saving"
          :aria-label="t('controls.newSynonyms')"
          :placeholder="t('controls.newSynonyms')"
        />
        <ElButton type="primary" native-type="submit">{{
          t(draft.id ? 'controls.save' : 'controls.add')
        }}</ElButton>
      </div>
      <div class="row apart">
        <ElCheckbox v-model="draft.oneWay">{{ t('controls.oneWay') }}</ElCheckbox>
        <ElButton v-if="draft.id" size="small" text @click="draft = blank()">{{
          t('controls.cancel')
        }}</ElButton>
      </div>
    </form>
    <LoadState v-slot="{ data }" :of="groups">
      <LongList v-slot="{ shown }" :entries="data" :text-of="written" :size="10">
        <ul>
          <ListEntry v-for="group in shown" :key="group.id" :name="written(group)" @remove="remove(group.id)">
            {{ written(group) }}
            <template #actions>
              <ElButton
                size="small"
                text
                :icon="Edit"
                :aria-label="`${t('controls.edit')}: ${written(group)}`"
                @click="startEditing(group)"
              />
            </template>
          </ListEntry>
        </ul>
      </LongList>
    </LoadState>
  </div>
</template>
