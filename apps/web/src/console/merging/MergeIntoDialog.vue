<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Choice } from '../forms/choice';
import ChoiceField from '../forms/ChoiceField.vue';
import FormDialog from '../forms/FormDialog.vue';
import type { Merger } from './merge';
import MergeWarning from './MergeWarning.vue';

const { from, among } = defineProps<{ from: Choice; among: readonly Choice[]; merge: Merger }>();
const { t } = useI18n();

const intoId = ref(0);
const choices = computed((): Choice[] => among.filter(({ id }) => id !== from.id));
const staying = computed((): Choice | undefined => choices.value.find(({ id }) => id === intoId.value));
</script>

<template>
  <FormDialog
    :title="t('merging.title', { name: from.name })"
    :action="t('merging.merge')"
    :done="t('merging.merged')"
    :submit="() => merge(from.id, intoId)"
    :incomplete="!staying"
  >
    <slot />
    <ChoiceField v-model="intoId" :label="t('merging.into')" :choices />
    <MergeWarning v-if="staying" :going="[from]" :staying />
  </FormDialog>
</template>
