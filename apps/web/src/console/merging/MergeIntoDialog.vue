<script setup lang="ts">
/** Merges one brand or category into another that the user selects. */
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import SelectField from '../forms/SelectField.vue';
import type { SelectOption } from '../forms/select-option';
import MergeWarning from './MergeWarning.vue';
import type { MergeFn } from './merge-api';

const { from, candidates } = defineProps<{
  from: SelectOption;
  candidates: readonly SelectOption[];
  merge: MergeFn;
}>();
const { t } = useI18n();

const intoId = ref(0);
const options = computed((): SelectOption[] => candidates.filter(({ id }) => id !== from.id));
const target = computed((): SelectOption | undefined => options.value.find(({ id }) => id === intoId.value));
</script>

<template>
  <FormDialog
    :title="t('merging.title', { name: from.name })"
    :submit-label="t('merging.merge')"
    :success-message="t('merging.merged')"
    :submit="() => merge(from.id, intoId)"
    :draft="{ intoId }"
    :incomplete="!target"
  >
    <slot />
    <SelectField v-model="intoId" field="intoId" :label="t('merging.into')" :options />
    <MergeWarning v-if="target" :sources="[from]" :target />
  </FormDialog>
</template>
