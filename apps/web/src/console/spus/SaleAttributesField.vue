<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { useId } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import type { Choice } from '../forms/choice';
import TextField from '../forms/TextField.vue';
import { draftOfValues } from '../forms/values-draft';
import ValuesField from '../forms/ValuesField.vue';
import { staffCall } from '../session/session';
import type { SaleAttributeDraft } from './spu-draft';

const attributes = defineModel<SaleAttributeDraft[]>({ required: true });
const { t } = useI18n();

// Only suggestions, so the form does without them if they fail to load.
const usualNames = useLatest(
  () => null,
  (_, signal) => staffCall<Choice[]>('product/baseSaleAttrList', { signal }),
);
const namesId = useId();

function add(): void {
  attributes.value = [...attributes.value, { name: '', values: draftOfValues([]) }];
}
</script>

<template>
  <fieldset class="stack tight">
    <legend>{{ t('spus.saleAttributes') }}</legend>
    <p class="note">{{ t('spus.saleAttributesHelp') }}</p>
    <div v-if="attributes.length > 0" class="field-grid">
      <div
        v-for="(attribute, place) in attributes"
        :key="attribute.baseSaleAttrId ?? `new ${place}`"
        class="attribute stack tight"
        role="group"
        :aria-label="t('spus.saleAttribute', { place: place + 1 })"
      >
        <div class="heading">
          <TextField v-model="attribute.name" :label="t('spus.saleAttributeName')" :list="namesId" required />
          <ElButton
            text
            :aria-label="`${t('forms.remove')}: ${attribute.name}`"
            @click="attributes = attributes.toSpliced(place, 1)"
            >{{ t('forms.remove') }}</ElButton
          >
        </div>
        <ValuesField v-model:kept="attribute.values.kept" v-model:added="attribute.values.added" />
      </div>
    </div>
    <div>
      <ElButton :icon="Plus" @click="add">{{ t('spus.addSaleAttribute') }}</ElButton>
    </div>
    <datalist :id="namesId">
      <option v-for="{ id, name } in usualNames.data.value" :key="id" :value="name" />
    </datalist>
  </fieldset>
</template>

<style scoped>
.field-grid {
  --narrowest: 360px;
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
