<script setup lang="ts">
/** Adds an action to a rule: the user says what to do, and then picks the goods by name. */
import type { RuleTarget } from '@huojia/contracts';
import { ElButton, ElInput } from 'element-plus';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import SelectField from '../forms/SelectField.vue';
import ShortSelect from '../forms/ShortSelect.vue';
import AttributeValuePicker from '../saved-search/AttributeValuePicker.vue';
import SkuSearch from '../sku-picker/SkuSearch.vue';
import { RULE_ACTIONS, setAction, type RuleAction, type RuleEdit } from './rule-entries';
import type { RuleLookups } from './rule-lookups';

const TARGET_KINDS = ['spuId', 'skuId', 'tmId', 'tag', 'attrId'] as const;

defineProps<{
  lookups: RuleLookups;
  /** The search whose goods' attributes are offered. */
  within: object;
}>();
const emit = defineEmits<{ edit: [edit: RuleEdit] }>();
const { t } = useI18n();

const action = ref<RuleAction>('pin');
const kind = ref<(typeof TARGET_KINDS)[number]>('spuId');
const tag = ref('');

const add = (target: RuleTarget): void => emit('edit', setAction(action.value, target));

function addTag(): void {
  if (tag.value.trim()) add({ tag: tag.value.trim() });
  tag.value = '';
}
</script>

<template>
  <div class="stack tight add-entry">
    <div class="field-grid" style="--min-field-width: 120px">
      <ShortSelect
        v-model="action"
        :label="t('rules.action')"
        :options="RULE_ACTIONS.map((id) => ({ id, name: t(`rules.do.${id}`) }))"
      />
      <ShortSelect
        v-model="kind"
        :label="t('rules.target')"
        :options="TARGET_KINDS.map((id) => ({ id, name: t(`rules.targets.${id}`) }))"
      />
    </div>
    <SelectField
      v-if="kind === 'tmId'"
      :model-value="0"
      :label="t('rules.targets.tmId')"
      hide-label
      :options="lookups.brands"
      @update:model-value="add({ tmId: $event })"
    />
    <div v-else-if="kind === 'tag'" class="field-and-button">
      <ElInput
        v-model="tag"
        :aria-label="t('rules.targets.tag')"
        :placeholder="t('rules.targets.tag')"
        maxlength="100"
        @keydown.enter.prevent="addTag"
      />
      <ElButton @click="addTag">{{ t('merchandising.add') }}</ElButton>
    </div>
    <AttributeValuePicker
      v-else-if="kind === 'attrId'"
      :within
      @pick="add({ attrId: $event.attrId, attrValue: $event.value })"
    />
    <SkuSearch
      v-else
      :one-per-product="kind === 'spuId'"
      @pick="add(kind === 'spuId' ? { spuId: $event.spuId } : { skuId: $event.id })"
    />
  </div>
</template>

<style scoped>
.add-entry {
  padding: 12px;
  border: var(--hairline);
  border-radius: 8px;
}
</style>
