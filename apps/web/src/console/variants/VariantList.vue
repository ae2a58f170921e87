<script setup lang="ts">
import { Delete, Edit, Plus } from '@element-plus/icons-vue';
import type { Sku, Spu } from '@huojia/contracts';
import { ElButton, ElTag } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { useLatest } from '../../api/use-latest';
import { formatPrice } from '../../goods/format-price';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import LongList from '../controls/LongList.vue';
import LoadState from '../feedback/LoadState.vue';
import DeleteDialog from '../forms/DeleteDialog.vue';
import RowAction from '../forms/RowAction.vue';
import { useTask } from '../forms/use-task';
import { canEdit } from '../session/role';
import { staffCall } from '../session/session';
import VariantDialog from './VariantDialog.vue';

type VariantTask = { kind: 'edit'; sku?: Sku } | { kind: 'delete'; sku: Sku };

const { spu } = defineProps<{ spu: Spu; lineageOf: (category3Id: number) => number[] }>();
const { t, n } = useI18n();

// By the whole SPU, since a change to its category or sale values shows in its SKUs.
const skus = useLatest(
  () => spu,
  ({ id }, signal) => staffCall<Sku[]>(`product/findBySpuId/${id}`, { signal }),
);
const { task, finish } = useTask<VariantTask>(skus.reload);

const variantOf = (sku: Sku): string =>
  sku.skuSaleAttrValueList.map(({ saleAttrValueName }) => saleAttrValueName).join(' / ');
const textOf = (sku: Sku): string => `${sku.skuName} ${sku.skuCode ?? ''} ${variantOf(sku)}`;
</script>

<template>
  <section class="card stack" :aria-label="t('spus.variants')">
    <div class="row apart">
      <h2>{{ t('spus.variants') }}</h2>
      <ElButton v-if="canEdit" :icon="Plus" @click="task = { kind: 'edit' }">{{ t('spus.addSku') }}</ElButton>
    </div>
    <LoadState v-slot="{ data }" :of="skus">
      <LongList v-slot="{ shown }" :entries="data" :text-of :size="20" plain-when-short>
        <ul class="entries">
          <li v-for="sku in shown" :key="sku.id">
            <GoodsPicture :src="sku.skuDefaultImg" />
            <div class="what">
              <p :id="`sku-${sku.id}`">{{ sku.skuName }}</p>
              <p class="row note">
                <b>{{ formatPrice(sku.price) }}</b>
                <ElTag :type="sku.isSale ? 'success' : 'info'" disable-transitions>{{
                  t(sku.isSale ? 'goods.onSale' : 'goods.offSale')
                }}</ElTag>
                <ElTag v-if="sku.awaitsPrice" type="danger" disable-transitions>{{
                  t('goods.awaitsPrice')
                }}</ElTag>
                <span v-if="variantOf(sku)">{{ variantOf(sku) }}</span>
                <span>{{
                  sku.stock === null ? t('goods.untracked') : `${t('goods.stock')} ${n(sku.stock)}`
                }}</span>
                <span v-if="sku.skuCode">{{ sku.skuCode }}</span>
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
                :of="sku.skuName"
                @click="task = { kind: 'edit', sku }"
              />
              <RowAction
                :icon="Delete"
                :label="t('forms.delete')"
                :of="sku.skuName"
                @click="task = { kind: 'delete', sku }"
              />
            </div>
          </li>
        </ul>
      </LongList>
    </LoadState>
  </section>

  <VariantDialog
    v-if="task?.kind === 'edit'"
    :spu
    :sku="task.sku"
    :lineage="lineageOf((task.sku ?? spu).category3Id)"
    @close="finish"
  />
  <DeleteDialog
    v-else-if="task"
    :name="task.sku.skuName"
    :path="`product/deleteSku/${task.sku.id}`"
    :note="t('spus.deleteSkuNote')"
    @close="finish"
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
