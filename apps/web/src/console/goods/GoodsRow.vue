<script setup lang="ts">
/** One SKU in the goods table. Each edited cell is saved on its own. */
import type { SavedSku, Sku } from '@huojia/contracts';
import { ElSwitch, ElTag } from 'element-plus';
import { reactive, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import { currencySymbol, formatPrice } from '../../goods/format-price';
import { showErrorToast } from '../feedback/toast';
import { useSave } from '../feedback/use-save';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import NumberCell from './NumberCell.vue';
import PriceNotes from './PriceNotes.vue';

const { fetchedSku } = defineProps<{ fetchedSku: Sku }>();
const emit = defineEmits<{ saved: [] }>();
const { t } = useI18n();
const save = useSave();

const sku = reactive({ ...fetchedSku });
watch(
  () => fetchedSku,
  () => Object.assign(sku, { awaitsPrice: false }, fetchedSku),
);
const isTogglingShelf = ref(false);

/** Sends only the edited field, so that a colleague's change to another field is not overwritten. */
async function update(field: 'price' | 'stock' | 'isSale', text: string): Promise<void> {
  const saved = await save(async () => {
    const body = { id: sku.id, [field]: text };
    // A price change can put the SKU on or off the shelf, so take the shelf state from the response.
    const shelfState = await staffRequest<SavedSku>('product/updateSkuInfo', { body });
    Object.assign(sku, { [field]: text === '' ? null : Number(text) }, shelfState);
  });
  if (saved) emit('saved');
}

async function setPrice(text: string): Promise<void> {
  // The server would treat an empty price as "unchanged" and report it as saved.
  if (text === '') showErrorToast(t('goods.priceNeeded'));
  else await update('price', text);
}

async function toggleShelf(): Promise<void> {
  if (isTogglingShelf.value) return;
  isTogglingShelf.value = true;
  await update('isSale', sku.isSale ? '0' : '1');
  isTogglingShelf.value = false;
}
</script>

<template>
  <tr>
    <td class="entry-main">
      <div>
        <GoodsPicture :src="sku.skuDefaultImg" />
        <div>
          <a v-if="sku.isSale" :href="`/item/${sku.id}`" target="_blank"
            >{{ sku.skuName }} <span class="note" aria-hidden="true">↗</span></a
          >
          <span v-else>{{ sku.skuName }}</span>
          <p class="row note">
            <span :id="`sku-${sku.id}`">ID {{ sku.id }}</span>
            <span v-if="sku.skuCode">{{ sku.skuCode }}</span>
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
    <td :data-label="t('goods.price')">
      <span v-if="!canEdit">{{ formatPrice(sku.price) }}</span>
      <NumberCell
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
      <NumberCell
        v-else
        :value="String(sku.stock ?? '')"
        :label="`${t('goods.stock')}: ${sku.skuName}`"
        inputmode="numeric"
        :placeholder="t('goods.untracked')"
        :save="(text) => update('stock', text)"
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
  display: grid;
  grid-template-columns: 48px minmax(0, 1fr);
  align-items: center;
  gap: 12px;
}

.goods-picture {
  border-radius: 6px;
}

p.row {
  gap: 4px 12px;
}

@media (width < 720px) {
  tr {
    display: grid;
    grid-template-columns: 6fr 5fr auto;
    gap: 6px 10px;
    padding: 12px 0;
  }

  tr > td[data-label],
  tr > td.entry-main {
    padding: 0;
  }

  .entry-main {
    grid-column: 1 / -1;
  }

  td[data-label]::before {
    display: block;
    color: var(--el-text-color-secondary);
    font-size: 12px;
    content: attr(data-label);
  }
}
</style>
