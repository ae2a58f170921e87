<script setup lang="ts">
/** Adds a synonym group, or edits the one that is passed to `edit`. */
import type { Saved, SynonymGroup } from '@huojia/contracts';
import { ElButton, ElCheckbox } from 'element-plus';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import { showSuccessToast } from '../feedback/toast';
import { useConfirm } from '../feedback/use-confirm';
import TextField from '../forms/TextField.vue';
import { useFormSubmit } from '../forms/use-form-submit';
import { useStaleCheck, type FieldSummaries } from '../forms/use-stale-check';
import { useLeaveWarning } from '../navigation/use-leave-warning';
import { fetchRecord } from '../session/records';
import { staffRequest } from '../session/session';
import { splitWords } from './split-words';

interface Draft {
  text: string;
  oneWay: boolean;
}

const { groups } = defineProps<{ groups: readonly SynonymGroup[] }>();
const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const confirm = useConfirm();
const checkStale = useStaleCheck();
const { busy, errorMessage, showError, trySubmit, reset } = useFormSubmit();
const form = useTemplateRef<HTMLFormElement>('form');

const toDraft = (group?: SynonymGroup): Draft => ({
  text: group?.words.join(', ') ?? '',
  oneWay: group?.oneWay ?? false,
});
const toBody = ({ text, oneWay }: Draft): object => ({ words: splitWords(text), oneWay });

/** Absent while the form is for a new group. */
const editedGroup = shallowRef<SynonymGroup>();
const draft = ref(toDraft());
const isDirty = computed((): boolean => draft.value.text !== toDraft(editedGroup.value).text);
useLeaveWarning(() => (isDirty.value ? t('forms.unsaved') : undefined), { survivesQueryChange: true });

// Adding a group that exists adds nothing, so other words can safely have another idempotency key.
watch(draft, reset, { deep: true });

function open(group?: SynonymGroup): void {
  editedGroup.value = group;
  draft.value = toDraft(group);
}

async function edit(group: SynonymGroup): Promise<void> {
  const question = {
    title: t('forms.discardTitle'),
    lines: [draft.value.text],
    confirmLabel: t('forms.discard'),
  };
  if (isDirty.value && !(await confirm(question))) return;
  open(group);
  form.value?.querySelector('input')?.focus();
}

function onDeleted(id: number): void {
  if (editedGroup.value?.id === id) open();
}
defineExpose({ edit, onDeleted });

async function add(headers: IdempotencyHeaders): Promise<void> {
  const knownIds = new Set(groups.map(({ id }) => id));
  // The response to a group that exists is that group's id.
  const { id } = await staffRequest<Saved>('list/synonyms', { body: toBody(draft.value), headers });
  showSuccessToast(t(knownIds.has(id) ? 'merchandising.alreadyThere' : 'feedback.saved'));
}

const summarise = ({ text, oneWay }: Draft): FieldSummaries<Draft> => ({
  text: [t('merchandising.synonyms'), text],
  oneWay: [t('merchandising.oneWay'), t(oneWay ? 'forms.yes' : 'forms.no')],
});

async function update(group: SynonymGroup): Promise<void> {
  const stored = await fetchRecord<SynonymGroup>('list/synonyms', group.id);
  const merged = await checkStale(
    { original: toDraft(group), edited: draft.value, current: stored && toDraft(stored) },
    summarise,
  );
  await staffRequest(`list/synonyms/${group.id}`, { method: 'PUT', body: toBody(merged) });
  showSuccessToast(t('feedback.saved'));
}

async function submit(): Promise<void> {
  if (new Set(splitWords(draft.value.text)).size < 2) {
    showError(t('merchandising.twoWordsNeeded'), 'words');
    return;
  }
  const group = editedGroup.value;
  if (await trySubmit(group ? () => update(group) : add)) open();
  emit('changed');
}
</script>

<template>
  <form ref="form" @submit.prevent="submit">
    <div class="field-and-button">
      <TextField
        v-model="draft.text"
        field="words"
        :label="t('merchandising.newSynonyms')"
        hide-label
        :placeholder="t('merchandising.newSynonyms')"
        :readonly="busy"
      />
      <ElButton type="primary" native-type="submit">{{
        t(editedGroup ? 'merchandising.save' : 'merchandising.add')
      }}</ElButton>
    </div>
    <div class="row space-between">
      <ElCheckbox v-model="draft.oneWay">{{ t('merchandising.oneWay') }}</ElCheckbox>
      <ElButton v-if="editedGroup" size="small" text @click="open()">{{
        t('merchandising.cancel')
      }}</ElButton>
    </div>
    <ErrorAlert :message="errorMessage" />
  </form>
</template>
