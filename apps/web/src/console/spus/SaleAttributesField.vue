<script setup lang="ts">
/** Edits an SPU's sale attributes, such as colour and size, and their values. */
import { Plus } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { useId } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import AttributeValuesField from '../attribute-values/AttributeValuesField.vue';
import { toValuesDraft } from '../attribute-values/values-draft';
import TextField from '../forms/TextField.vue';
import type { SelectOption } from '../forms/select-option';
import { staffRequest } from '../session/session';
import type { SaleAttributeDraft } from './spu-draft';

const attributes = defineModel<SaleAttributeDraft[]>({ required: true });
const { t } = useI18n();

// These are only suggestions, so an error while loading them is ignored.
const suggestedNames = useAsyncData((signal) =>
  staffRequest<SelectOption[]>('product/baseSaleAttrList', { signal }),
);
const datalistId = useId();

function add(): void {
  attributes.value = [...attributes.value, { name: '', values: toValuesDraft([]) }];
}
</script>

<template>
  <fieldset class="stack tight">
    <legend>{{ t('spus.saleAttributes') }}</legend>
    <p class="note">{{ t('spus.saleAttributesHelp') }}</p>
    <div v-if="attributes.length > 0" class="field-grid">
      <div
        v-for="(attribute, index) in attributes"
        :key="attribute.baseSaleAttrId ?? `new ${index}`"
        class="attribute stack tight"
        role="group"
        :aria-label="t('spus.saleAttribute', { position: index + 1 })"
      >
        <div class="heading">
          <TextField
            v-model="attribute.name"
            :label="t('spus.saleAttributeName')"
            :list="datalistId"
            required
          />
          <ElButton
            text
            :aria-label="`${t('forms.remove')}: ${attribute.name}`"
            @click="attributes = attributes.toSpliced(index, 1)"
            >{{ t('forms.remove') }}</ElButton
          >
        </div>
        <AttributeValuesField
          v-model:existing="attribute.values.existing"
          v-model:added="attribute.values.added"
        />
      </div>
    </div>
    <div>
      <ElButton :icon="Plus" @click="add">{{ t('spus.addSaleAttribute') }}</ElButton>
    </div>
    <datalist :id="datalistId">
      <option v-for="{ id, name } in suggestedNames.data.value" :key="id" :value="name" />
    </datalist>
  </fieldset>
</template>

<style scoped>
.field-grid {
  --min-field-width: 360px;
}

.attribute {
  padding: 12px;
  border: var(--hairline);
  border-radius: 8px;
}

.heading {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 8px;
}
</style>
