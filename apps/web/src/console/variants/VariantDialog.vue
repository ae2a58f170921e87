<script setup lang="ts">
import type { Sku, Spu, SpuSaleAttr } from '@huojia/contracts';
import { ElCheckbox } from 'element-plus';
import { uniq } from 'es-toolkit';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import { changedFields } from '../forms/changed-fields';
import type { Choice } from '../forms/choice';
import ChoiceField from '../forms/ChoiceField.vue';
import FormDialog from '../forms/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import PictureField from '../pictures/PictureField.vue';
import { staffCall } from '../session/session';
import { bodyOfSku, draftOfSku } from './sku-draft';
import VariantAttributes from './VariantAttributes.vue';

const { spu, sku } = defineProps<{ spu: Spu; sku?: Sku; lineage: readonly number[] }>();
const { t } = useI18n();

const draft = reactive(draftOfSku(spu, sku));
const stored = bodyOfSku(draft);
const pictures = uniq(
  [...(spu.spuImageList ?? []), ...(sku?.skuImageList ?? [])].map(({ imgUrl }) => imgUrl),
);

function choicesOf({ spuSaleAttrValueList }: SpuSaleAttr): Choice[] {
  const values = spuSaleAttrValueList.map(({ id, saleAttrValueName }) => ({ id, name: saleAttrValueName }));
  return [{ id: 0, name: t('forms.none') }, ...values];
}

function save(): Promise<unknown> {
  const body = bodyOfSku(draft);
  if (sku)
    return staffCall('product/updateSkuInfo', { body: { id: sku.id, ...changedFields(stored, body) } });
  return staffCall('product/saveSkuInfo', { body: { spuId: spu.id, ...body } });
}
</script>

<template>
  <FormDialog :title="t(sku ? 'spus.editSku' : 'spus.addSku')" :submit="save" :width="720">
    <TextField v-model="draft.skuName" :label="t('spus.skuName')" required />
    <div class="field-grid">
      <TextField v-model="draft.skuCode" :label="t('spus.skuCode')" />
      <TextField v-model="draft.price" :label="t('goods.price')" inputmode="decimal" required />
      <TextField
        v-model="draft.stock"
        :label="t('goods.stock')"
        inputmode="numeric"
        :placeholder="t('goods.untracked')"
      />
      <TextField v-model="draft.weight" :label="t('spus.weight')" inputmode="decimal" />
    </div>
    <ElCheckbox v-model="draft.isSale">{{ t('goods.onSale') }}</ElCheckbox>
    <PictureField v-model="draft.skuDefaultImg" :label="t('spus.mainPicture')" :offered="pictures" />
    <fieldset v-if="spu.spuSaleAttrList?.length" class="field-grid">
      <legend>
        <b>{{ t('spus.saleAttributes') }}</b>
      </legend>
      <ChoiceField
        v-for="attribute in spu.spuSaleAttrList"
        :key="attribute.id"
        :model-value="draft.saleValues[attribute.id] ?? 0"
        :label="attribute.saleAttrName"
        :choices="choicesOf(attribute)"
        @update:model-value="draft.saleValues[attribute.id] = $event"
      />
    </fieldset>
    <VariantAttributes v-model="draft.attributes" :lineage :stored="sku?.skuAttrValueList ?? []" />
  </FormDialog>
</template>

<style scoped>
.field-grid {
  --narrowest: 140px;
}
</style>
