<script setup lang="ts">
/** Merges one of an attribute's values into another. */
import type { AttrInfo } from '@huojia/contracts';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { LONG_TIMEOUT_MS } from '../../api/client';
import FormDialog from '../dialogs/FormDialog.vue';
import SelectField from '../forms/SelectField.vue';
import type { SelectOption } from '../forms/select-option';
import MergeWarning from '../merging/MergeWarning.vue';
import { staffRequest } from '../session/session';
import { toOptions } from './attributes-api';

const { attribute } = defineProps<{ attribute: AttrInfo }>();
const { t } = useI18n();

const values = toOptions(attribute.attrValueList);
const fromId = ref(0);
const intoId = ref(0);
const others = computed((): SelectOption[] => values.filter(({ id }) => id !== fromId.value));
const source = computed((): SelectOption | undefined => values.find(({ id }) => id === fromId.value));
const target = computed((): SelectOption | undefined => others.value.find(({ id }) => id === intoId.value));

function merge(): Promise<unknown> {
  const body = { fromId: fromId.value, intoId: intoId.value };
  return staffRequest('product/mergeAttrValues', { body, timeoutMs: LONG_TIMEOUT_MS });
}
</script>

<template>
  <FormDialog
    :title="`${t('attributes.mergeValues')}: ${attribute.attrName}`"
    :submit-label="t('merging.merge')"
    :success-message="t('merging.merged')"
    :submit="merge"
    :draft="{ fromId, intoId }"
    :incomplete="!source || !target"
  >
    <p class="note">{{ t('attributes.mergeNote') }}</p>
    <SelectField v-model="fromId" field="fromId" :label="t('forms.value')" :options="values" />
    <SelectField v-model="intoId" field="intoId" :label="t('merging.into')" :options="others" />
    <MergeWarning v-if="source && target" :sources="[source]" :target />
  </FormDialog>
</template>
