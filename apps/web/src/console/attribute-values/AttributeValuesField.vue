<script setup lang="ts">
/** Edits an attribute's values: existing values can be renamed or removed, and new ones are typed one per line. */
import { Close } from '@element-plus/icons-vue';
import { ElButton, ElInput } from 'element-plus';
import { useI18n } from 'vue-i18n';
import TextField from '../forms/TextField.vue';
import FilterableList from '../lists/FilterableList.vue';
import type { ValuesDraft } from './values-draft';

const existing = defineModel<ValuesDraft['existing']>('existing', { required: true });
const added = defineModel<string>('added', { required: true });
const { t } = useI18n();

/** Filter on the saved name, or a value would drop out of the results while it is being renamed. */
const getText = ({ savedName }: ValuesDraft['existing'][number]): string => savedName;
</script>

<template>
  <FilterableList
    v-if="existing.length > 0"
    v-slot="{ pageItems }"
    :items="existing"
    :get-text
    :size="12"
    hide-controls-if-short
  >
    <ul>
      <li v-for="value in pageItems" :key="value.id">
        <ElInput v-model="value.name" :aria-label="`${t('forms.value')}: ${value.savedName}`" required />
        <ElButton
          text
          circle
          :icon="Close"
          :aria-label="`${t('forms.remove')}: ${value.savedName}`"
          @click="existing = existing.filter(({ id }) => id !== value.id)"
        />
      </li>
    </ul>
  </FilterableList>
  <TextField v-model="added" :label="t('forms.newValues')" type="textarea" :rows="2" />
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  gap: 8px;
}

li {
  display: flex;
}
</style>
