<script setup lang="ts">
import { Close } from '@element-plus/icons-vue';
import { ElButton, ElInput } from 'element-plus';
import { useI18n } from 'vue-i18n';
import LongList from '../controls/LongList.vue';
import TextField from './TextField.vue';
import type { ValuesDraft } from './values-draft';

const kept = defineModel<ValuesDraft['kept']>('kept', { required: true });
const added = defineModel<string>('added', { required: true });
const { t } = useI18n();

/** Not the typed name, or a value would drop out of the filter while it is being renamed. */
const textOf = ({ storedName }: ValuesDraft['kept'][number]): string => storedName;
</script>

<template>
  <LongList v-if="kept.length > 0" v-slot="{ shown }" :entries="kept" :text-of :size="12" plain-when-short>
    <ul>
      <li v-for="value in shown" :key="value.id">
        <ElInput v-model="value.name" :aria-label="`${t('forms.value')}: ${value.storedName}`" required />
        <ElButton
          text
          circle
          :icon="Close"
          :aria-label="`${t('forms.remove')}: ${value.storedName}`"
          @click="kept = kept.filter(({ id }) => id !== value.id)"
        />
      </li>
    </ul>
  </LongList>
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
