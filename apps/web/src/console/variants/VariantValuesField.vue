<script setup lang="ts">
/** Selects a SKU's value for one attribute. A button adds a select for a further value. */
import { Plus } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import SelectField from '../forms/SelectField.vue';
import type { SelectOption } from '../forms/select-option';

const { name } = defineProps<{ name: string; options: readonly SelectOption[] }>();
/** The id 0 stands for a select with no value. */
const valueIds = defineModel<number[]>({ required: true });
const { t } = useI18n();

const shownIds = computed((): number[] => (valueIds.value.length > 0 ? valueIds.value : [0]));
const labelOf = (index: number): string => (index === 0 ? name : `${name} ${index + 1}`);
</script>

<template>
  <div class="form-field">
    <SelectField
      v-for="(valueId, index) in shownIds"
      :key="index"
      :model-value="valueId"
      :label="labelOf(index)"
      :hide-label="index > 0"
      :options
      @update:model-value="valueIds = shownIds.with(index, $event)"
    />
    <div v-if="shownIds[0] !== 0">
      <ElButton
        size="small"
        text
        :icon="Plus"
        :aria-label="`${t('spus.anotherValue')}: ${name}`"
        @click="valueIds = [...shownIds, 0]"
        >{{ t('spus.anotherValue') }}</ElButton
      >
    </div>
  </div>
</template>
