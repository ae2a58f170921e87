<script setup lang="ts">
/** Picks a category or a collection, or neither. Its value is a key from `toPageKey`. */
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import SelectField from '../forms/SelectField.vue';
import type { SelectOption } from '../forms/select-option';
import type { RuleLookups } from './rule-lookups';
import { ANY_PAGE, toPageKey } from './rule-page';

const { lookups } = defineProps<{ lookups: RuleLookups }>();
const pageKey = defineModel<string>({ required: true });
const { t } = useI18n();

const options = computed((): SelectOption<string>[] => [
  { id: ANY_PAGE, name: t('rules.anyPage') },
  ...lookups.collections.map(({ id, title }) => ({
    id: toPageKey({ collectionId: id }),
    name: t('rules.collectionOption', { title }),
  })),
  ...lookups.categories,
]);
</script>

<template>
  <SelectField v-model="pageKey" :label="t('rules.page')" :options />
</template>
