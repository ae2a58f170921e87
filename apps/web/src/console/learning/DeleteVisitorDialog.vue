<script setup lang="ts">
/** Deletes what is stored about one visitor, as a shopper may ask. */
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { deleteVisitor } from './learning-api';

const { t } = useI18n();
const draft = reactive({ visitorId: '' });
</script>

<template>
  <FormDialog
    :title="t('learning.visitor.title')"
    :submit-label="t('forms.delete')"
    :success-message="t('learning.visitor.done')"
    :draft
    :submit="() => deleteVisitor(draft.visitorId.trim())"
  >
    <TextField
      v-model="draft.visitorId"
      field="visitorId"
      maxlength="200"
      autocomplete="off"
      :label="t('learning.visitor.label')"
      :hint="t('learning.visitor.hint')"
      required
    />
    <p>{{ t('learning.visitor.effect') }}</p>
  </FormDialog>
</template>
