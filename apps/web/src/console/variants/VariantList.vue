<script setup lang="ts">
/** Lists and manages the SKUs of an SPU. */
import { Delete, Edit, Plus } from '@element-plus/icons-vue';
import type { Sku, Spu } from '@huojia/contracts';
import { ElButton, ElTag } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import { formatPrice } from '../../goods/format-price';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import PriceNotes from '../goods/PriceNotes.vue';
import FilterableList from '../lists/FilterableList.vue';
import RowAction from '../lists/RowAction.vue';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import VariantDialog from './VariantDialog.vue';

type VariantDialogState = { kind: 'edit'; sku?: Sku } | { kind: 'delete'; sku: Sku };

const { spu } = defineProps<{ spu: Spu; idPathOf: (category3Id: number) => number[] }>();
const { t, n } = useI18n();

// Watch the whole SPU rather than its id, because a change to its category or its sale attribute values also changes
// its SKUs.
const skus = useAsyncData(
  () => spu,
  ({ id }, signal) => staffRequest<Sku[]>(`product/findBySpuId/${id}`, { signal }),
);
const { dialog, closeDialog } = useDialog<VariantDialogState>(skus.reload);

const variantLabel = (sku: Sku): string =>
  sku.skuSaleAttrValueList.map(({ saleAttrValueName }) => saleAttrValueName).join(' / ');
const getText = (sku: Sku): string => `${sku.skuName} ${sku.skuCode ?? ''} ${variantLabel(sku)}`;
</script>

<template>
  <section class="card stack" :aria-label="t('spus.variants')">
    <div class="row space-between">
      <h2>{{ t('spus.variants') }}</h2>
      <ElButton v-if="canEdit" :icon="Plus" @click="dialog = { kind: 'edit' }">{{
        t('spus.addSku')
      }}</ElButton>
    </div>
    <AsyncContent v-slot="{ data }" :source="skus">
      <FilterableList v-slot="{ pageItems }" :items="data" :get-text :size="20" hide-controls-if-short>
        <ul class="entries">
          <li v-for="sku in pageItems" :key="sku.id">
            <GoodsPicture :src="sku.skuDefaultImg" />
            <div class="entry-main">
              <p :id="`sku-${sku.id}`">{{ sku.skuName }}</p>
              <p class="row note">
                <b>{{ formatPrice(sku.price) }}</b>
                <PriceNotes :sku />
                <ElTag :type="sku.isSale ? 'success' : 'info'" disable-transitions>{{
                  t(sku.isSale ? 'goods.onSale' : 'goods.offSale')
                }}</ElTag>
                <ElTag v-if="sku.awaitsPrice" type="danger" disable-transitions>{{
                  t('goods.awaitsPrice')
                }}</ElTag>
                <span v-if="variantLabel(sku)">{{ variantLabel(sku) }}</span>
                <span>{{
                  sku.stock === null ? t('goods.untracked') : `${t('goods.stock')} ${n(sku.stock)}`
                }}</span>
                <span v-if="sku.skuCode">{{ sku.skuCode }}</span>
                <ElTag v-for="tag in sku.tags" :key="tag" type="info" disable-transitions>{{ tag }}</ElTag>
                <RouterLink
                  class="link"
                  :to="{ name: 'history', query: { skuId: sku.id } }"
                  :aria-describedby="`sku-${sku.id}`"
                  >{{ t('history.title') }}</RouterLink
                >
              </p>
            </div>
            <div v-if="canEdit" class="actions">
              <RowAction
                :icon="Edit"
                :label="t('forms.edit')"
                :target="sku.skuName"
                @click="dialog = { kind: 'edit', sku }"
              />
              <RowAction
                :icon="Delete"
                :label="t('forms.delete')"
                :target="sku.skuName"
                @click="dialog = { kind: 'delete', sku }"
              />
            </div>
          </li>
        </ul>
      </FilterableList>
    </AsyncContent>
  </section>

  <VariantDialog
    v-if="dialog?.kind === 'edit'"
    :spu
    :sku="dialog.sku"
    :id-path="idPathOf((dialog.sku ?? spu).category3Id)"
    @close="closeDialog"
  />
  <DeleteDialog
    v-else-if="dialog"
    :name="dialog.sku.skuName"
    :path="`product/deleteSku/${dialog.sku.id}`"
    :note="t('spus.deleteSkuNote')"
    @close="closeDialog"
  />
</template>

<style scoped>
p.row {
  gap: 2px 12px;
}

b {
  color: var(--el-text-color-primary);
}
</style>
