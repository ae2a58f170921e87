<script setup lang="ts">
/** One SKU in the goods table. Each edited cell is saved on its own. */
import type { SavedSku, Sku } from '@huojia/contracts';
import { ElCheckbox, ElSwitch, ElTag } from 'element-plus';
import { reactive, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import { currencySymbol, formatPrice } from '../../goods/format-price';
import { showErrorToast } from '../feedback/toast';
import { useSave } from '../feedback/use-save';
import { normalizeNumber } from '../forms/normalize-number';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import EditableCell from './EditableCell.vue';
import PriceNotes from './PriceNotes.vue';
import { useInlineEdit, type InlineField } from './use-inline-edit';

const { fetchedSku } = defineProps<{ fetchedSku: Sku; selected: boolean; showsSales: boolean }>();
const emit = defineEmits<{ saved: []; select: [isSelected: boolean] }>();
const { t, n } = useI18n();
const save = useSave();

const sku = reactive({ ...fetchedSku });
watch(
  () => fetchedSku,
  () => Object.assign(sku, { awaitsPrice: false }, fetchedSku),
);
const saveField = useInlineEdit(sku);
const isTogglingShelf = ref(false);

/** Sends only the edited field, so that a colleague's change to another field is not overwritten. */
async function update(field: InlineField, text: string, expected: string): Promise<void> {
  if (await saveField({ field, text, expected })) emit('saved');
}

async function setPrice(text: string, typedOver: string): Promise<void> {
  const price = normalizeNumber(text);
  // The server would treat an empty price as "unchanged" and report it as saved.
  if (price === '') showErrorToast(t('goods.priceNeeded'));
  else await update('price', price, typedOver);
}

async function toggleShelf(): Promise<void> {
  if (isTogglingShelf.value) return;
  isTogglingShelf.value = true;
  const body = { id: sku.id, isSale: !sku.isSale };
  const saved = await save(async () =>
    Object.assign(sku, await staffRequest<SavedSku>('product/updateSkuInfo', { body })),
  );
  isTogglingShelf.value = false;
  if (saved) emit('saved');
}
</script>

<template>
  <tr>
    <td class="entry-main">
      <div>
        <ElCheckbox
          v-if="canEdit"
          :model-value="selected"
          :aria-label="`${t('goods.select')}: ${sku.skuName}`"
          @change="emit('select', !selected)"
        />
        <GoodsPicture :src="sku.skuDefaultImg" />
        <div>
          <a v-if="sku.isSale" :href="`/item/${sku.id}`" target="_blank"
            >{{ sku.skuName }} <span class="note" aria-hidden="true">↗</span></a
          >
          <span v-else>{{ sku.skuName }}</span>
          <p class="row note">
            <span :id="`sku-${sku.id}`">ID {{ sku.id }}</span>
            <span v-if="sku.skuCode">{{ sku.skuCode }}</span>
            <span v-if="showsSales">{{ t('goods.sold', { count: n(sku.saleCount) }) }}</span>
            <RouterLink
              class="link"
              :to="{ name: 'spus', query: { id: sku.spuId } }"
              :aria-describedby="`sku-${sku.id}`"
              >{{ t('goods.spu') }}</RouterLink
            >
            <RouterLink
              class="link"
              :to="{ name: 'history', query: { skuId: sku.id } }"
              :aria-describedby="`sku-${sku.id}`"
              >{{ t('history.title') }}</RouterLink
            >
            <ElTag v-if="sku.awaitsPrice" type="danger" disable-transitions>{{
              t('goods.awaitsPrice')
            }}</ElTag>
            <ElTag v-if="sku.stock !== null && sku.stock <= 0" type="warning" disable-transitions>{{
              t('goods.soldOut')
            }}</ElTag>
            <PriceNotes :sku />
            <ElTag v-for="tag in sku.tags" :key="tag" type="info" disable-transitions>{{ tag }}</ElTag>
          </p>
        </div>
      </div>
    </td>
    <td :data-label="t('goods.barcode')">
      <span v-if="!canEdit">{{ sku.barcode }}</span>
      <EditableCell
        v-else
        :value="sku.barcode ?? ''"
        :label="`${t('goods.barcode')}: ${sku.skuName}`"
        :save="(text, typedOver) => update('barcode', text.normalize('NFKC'), typedOver)"
      />
    </td>
    <td :data-label="t('goods.price')">
      <span v-if="!canEdit">{{ formatPrice(sku.price) }}</span>
      <EditableCell
        v-else
        :value="sku.price.toFixed(2)"
        :label="`${t('goods.price')}: ${sku.skuName}`"
        inputmode="decimal"
        :prefix="currencySymbol"
        :save="setPrice"
      />
    </td>
    <td :data-label="t('goods.stock')">
      <span v-if="!canEdit">{{ sku.stock ?? t('goods.untracked') }}</span>
      <EditableCell
        v-else
        :value="String(sku.stock ?? '')"
        :label="`${t('goods.stock')}: ${sku.skuName}`"
        inputmode="numeric"
        :placeholder="t('goods.untracked')"
        :save="(text, typedOver) => update('stock', normalizeNumber(text), typedOver)"
      />
    </td>
    <td :data-label="t('goods.onSale')">
      <span v-if="!canEdit">{{ t(sku.isSale ? 'goods.onSale' : 'goods.offSale') }}</span>
      <ElSwitch
        v-else
        :model-value="sku.isSale === 1"
        :aria-label="`${t('goods.onSale')}: ${sku.skuName}`"
        @change="toggleShelf"
      />
    </td>
  </tr>
</template>

<style scoped>
.entry-main > div {
  display: flex;
  align-items: center;
  gap: 12px;
}

.entry-main > div > div:last-child {
  flex: 1;
  min-width: 0;
}

.goods-picture {
  flex: none;
  width: 48px;
  border-radius: 6px;
}

p.row {
  gap: 4px 12px;
}

@media (width < 720px) {
  tr {
    display: grid;
    grid-template-columns: 9fr 8fr 5fr auto;
    gap: 6px;
    padding: 12px 0;
  }

  tr > td[data-label],
  tr > td.entry-main {
    padding: 0;
  }

  .entry-main {
    grid-column: 1 / -1;
  }

  td :deep(.el-input__wrapper) {
    padding-inline: 5px;
    font-size: 13px;
  }

  td[data-label]::before {
    display: block;
    color: var(--el-text-color-secondary);
    font-size: 12px;
    content: attr(data-label);
  }
}
</style>
