<script setup lang="ts">
/** Sets how an import file is parsed: its column mapping, encoding and sheet. */
import { ElButton } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import SelectField from '../forms/SelectField.vue';
import TextField from '../forms/TextField.vue';
import type { SelectOption } from '../forms/select-option';
import { AUTO_DETECT } from './use-import';

const ENCODINGS = ['utf-8', 'gb18030', 'big5', 'utf-16le', 'utf-16be', 'windows-1252', 'shift_jis', 'euc-kr'];

defineProps<{ expanded: boolean }>();
defineEmits<{ apply: [] }>();
const map = defineModel<string>('map', { required: true });
const encoding = defineModel<string>('encoding', { required: true });
const sheet = defineModel<string>('sheet', { required: true });
const { t } = useI18n();

const encodings = computed((): SelectOption<string>[] => [
  { id: AUTO_DETECT, name: t('transfer.detected') },
  ...ENCODINGS.map((name) => ({ id: name, name })),
]);
</script>

<template>
  <details :open="expanded">
    <summary>{{ t('transfer.parseOptions') }}</summary>
    <form class="stack tight" @submit.prevent="$emit('apply')">
      <TextField
        v-model="map"
        :label="t('transfer.map')"
        :hint="t('transfer.mapHelp')"
        autocapitalize="none"
      />
      <div class="field-grid">
        <SelectField v-model="encoding" :label="t('transfer.encoding')" :options="encodings" />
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
