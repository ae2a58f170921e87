<script setup lang="ts">
/** Loads synonym groups in Solr's format, from a file or from pasted text. */
import type { LoadedSynonyms, SynonymGroup } from '@huojia/contracts';
import { ElCheckbox } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { LONG_TIMEOUT_MS } from '../../api/client';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import FormDialog from '../dialogs/FormDialog.vue';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import FileButton from '../forms/FileButton.vue';
import TextField from '../forms/TextField.vue';
import { useConfirmSubmit } from '../forms/use-confirm-submit';
import { staffRequest } from '../session/session';

const MAX_BYTES = 1024 * 1024;

const { t, n } = useI18n();
const confirmSubmit = useConfirmSubmit();
const text = ref('');
const replace = ref(false);
const fileProblem = ref<string>();
let loaded: LoadedSynonyms;

/** Solr's files are UTF-8, but Chinese Windows saves text as GBK. */
function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('gb18030').decode(bytes);
  }
}

async function readFile([file]: [File, ...File[]]): Promise<void> {
  fileProblem.value = file.size > MAX_BYTES ? t('merchandising.fileTooLarge') : undefined;
  if (!fileProblem.value) text.value = decode(await file.arrayBuffer());
}

async function confirmReplacing(): Promise<void> {
  const { length } = await staffRequest<SynonymGroup[]>('list/synonyms');
  await confirmSubmit([length > 0 && t('merchandising.replaceWarning', { count: n(length) })], {
    confirmLabel: t('merchandising.loadAndDelete'),
  });
}

async function load(headers: IdempotencyHeaders): Promise<void> {
  if (replace.value) await confirmReplacing();
  const body = { text: text.value, replace: replace.value };
  loaded = await staffRequest('list/synonyms/solr', { body, headers, timeoutMs: LONG_TIMEOUT_MS });
}

const describeOutcome = (): string => t('merchandising.loaded', loaded);
</script>

<template>
  <FormDialog
    :title="t('merchandising.loadMany')"
    :submit="load"
    :draft="{ text }"
    :submit-label="t('merchandising.load')"
    :success-message="describeOutcome"
    :incomplete="text.trim() === ''"
    :width="640"
  >
    <TextField
      v-model="text"
      field="text"
      :label="t('merchandising.solrText')"
      :hint="t('merchandising.solrHint')"
      type="textarea"
      :rows="10"
    />
    <div class="row space-between">
      <FileButton :label="t('forms.chooseFile')" accept=".txt,text/plain" @select="readFile" />
      <ElCheckbox v-model="replace">{{ t('merchandising.replace') }}</ElCheckbox>
    </div>
    <ErrorAlert :message="fileProblem" />
  </FormDialog>
</template>
