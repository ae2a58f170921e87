<script setup lang="ts">
/** Creates or edits one SKU of an SPU. */
import type { Sku, Spu, SpuSaleAttr } from '@huojia/contracts';
import { ElCheckbox } from 'element-plus';
import { uniq } from 'es-toolkit';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import SelectField from '../forms/SelectField.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import type { SelectOption } from '../forms/select-option';
import PictureField from '../pictures/PictureField.vue';
import { staffRequest } from '../session/session';
import VariantAttributes from './VariantAttributes.vue';
import { toSkuBody, toSkuDraft } from './sku-draft';

const { spu, sku } = defineProps<{ spu: Spu; sku?: Sku; idPath: readonly number[] }>();
const { t } = useI18n();

const draft = reactive(toSkuDraft(spu, sku));
const original = toSkuBody(draft);
const pictures = uniq(
  [...(spu.spuImageList ?? []), ...(sku?.skuImageList ?? [])].map(({ imgUrl }) => imgUrl),
);

function optionsOf({ spuSaleAttrValueList }: SpuSaleAttr): SelectOption[] {
  const values = spuSaleAttrValueList.map(({ id, saleAttrValueName }) => ({ id, name: saleAttrValueName }));
  return [{ id: 0, name: t('forms.none') }, ...values];
}

function save(): Promise<unknown> {
  const body = toSkuBody(draft);
  if (sku)
    return staffRequest('product/updateSkuInfo', { body: { id: sku.id, ...changedFields(original, body) } });
  return staffRequest('product/saveSkuInfo', { body: { spuId: spu.id, ...body } });
}
</script>

<template>
  <FormDialog :title="t(sku ? 'spus.editSku' : 'spus.addSku')" :submit="save" :width="720">
    <TextField v-model="draft.skuName" :label="t('spus.skuName')" required />
    <div class="field-grid">
      <TextField v-model="draft.skuCode" :label="t('spus.skuCode')" />
      <TextField v-model="draft.price" :label="t('goods.price')" inputmode="decimal" required />
      <TextField v-model="draft.listPrice" :label="t('goods.listPrice')" inputmode="decimal" />
      <TextField
        v-model="draft.stock"
        :label="t('goods.stock')"
        inputmode="numeric"
        :placeholder="t('goods.untracked')"
      />
      <TextField v-model="draft.weight" :label="t('spus.weight')" inputmode="decimal" />
    </div>
    <TextField v-model="draft.tags" :label="t('tags.lines')" type="textarea" autosize />
    <ElCheckbox v-model="draft.isSale">{{ t('goods.onSale') }}</ElCheckbox>
    <PictureField v-model="draft.skuDefaultImg" :label="t('spus.mainPicture')" :existing-urls="pictures" />
    <fieldset v-if="spu.spuSaleAttrList?.length" class="field-grid">
      <legend>
        <b>{{ t('spus.saleAttributes') }}</b>
      </legend>
      <SelectField
        v-for="attribute in spu.spuSaleAttrList"
        :key="attribute.id"
        :model-value="draft.saleValues[attribute.id] ?? 0"
        :label="attribute.saleAttrName"
        :options="optionsOf(attribute)"
        @update:model-value="draft.saleValues[attribute.id] = $event"
      />
    </fieldset>
    <VariantAttributes v-model="draft.attributes" :id-path :saved-values="sku?.skuAttrValueList ?? []" />
  </FormDialog>
</template>

<style scoped>
.field-grid {
  --min-field-width: 120px;
}
</style>
