<script setup lang="ts">
import { ElButton } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Choice } from '../forms/choice';
import ChoiceField from '../forms/ChoiceField.vue';
import TextField from '../forms/TextField.vue';
import { DETECTED } from './use-import';

const ENCODINGS = ['utf-8', 'gb18030', 'big5', 'utf-16le', 'utf-16be', 'windows-1252', 'shift_jis', 'euc-kr'];

defineProps<{ needed: boolean }>();
defineEmits<{ read: [] }>();
const map = defineModel<string>('map', { required: true });
const encoding = defineModel<string>('encoding', { required: true });
const sheet = defineModel<string>('sheet', { required: true });
const { t } = useI18n();

const encodings = computed((): Choice<string>[] => [
  { id: DETECTED, name: t('transfer.detected') },
  ...ENCODINGS.map((name) => ({ id: name, name })),
]);
</script>

<template>
  <details :open="needed">
    <summary>{{ t('transfer.reading') }}</summary>
    <form class="stack tight" @submit.prevent="$emit('read')">
      <TextField
        v-model="map"
        :label="t('transfer.map')"
        :hint="t('transfer.mapHelp')"
        autocapitalize="none"
      />
      <div class="field-grid">
        <ChoiceField v-model="encoding" :label="t('transfer.encoding')" :choices="encodings" />
        <TextField v-model="sheet" :label="t('transfer.sheet')" :placeholder="t('transfer.firstSheet')" />
      </div>
      <div>
        <ElButton native-type="submit">{{ t('transfer.readAgain') }}</ElButton>
      </div>
    </form>
  </details>
</template>

<style scoped>
form {
  margin-top: 10px;
}
</style>
