<script setup lang="ts">
/** A read-only view of a product, for staff who cannot edit. */
import type { Product, ProductVariant } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import { formatPrice } from '../../goods/format-price';
import FilterableList from '../lists/FilterableList.vue';
import { labelOf } from '../variants/product-draft';
import type { SpuLookups } from './spu-lookups';

defineProps<{ product: Product; lookups: SpuLookups }>();
const { t, n } = useI18n();

const getText = ({ title, skuCode, barcode, values }: ProductVariant): string =>
  [title, skuCode, barcode, ...values].join(' ');
</script>

<template>
  <section class="card stack tight" :aria-label="t('spus.details')">
    <h2>{{ product.name }}</h2>
    <p class="note">{{ lookups.describe(product) }}</p>
    <p v-if="product.description" class="description">{{ product.description }}</p>
    <p v-for="({ name, value }, index) in product.specifications" :key="index">
      <b>{{ name }}</b> {{ value }}
    </p>
    <template v-for="kind in ['pictures', 'posters'] as const" :key="kind">
      <div v-if="product[kind].length > 0" class="row">
        <h3>{{ t(`spus.${kind}`) }}</h3>
        <GoodsPicture
          v-for="(url, index) in product[kind]"
          :key="url"
          :src="url"
          :alt="t('forms.picture', { position: index + 1 })"
        />
      </div>
    </template>
  </section>
  <section class="card stack" :aria-label="t('spus.variants')">
    <h2>{{ t('spus.variants') }}</h2>
    <FilterableList
      v-slot="{ pageItems }"
      :items="product.variants"
      :get-text
      :size="20"
      hide-controls-if-short
    >
      <ul class="entries">
        <li v-for="variant in pageItems" :key="variant.id">
          <GoodsPicture :src="variant.pictures[0] ?? product.pictures[0] ?? null" />
          <div class="entry-main">
            <p :id="`sku-${variant.id}`">{{ variant.title }}</p>
            <p class="row note">
              <b>{{ formatPrice(variant.price) }}</b>
              <ElTag v-if="variant.onSale && variant.price > 0" type="success" disable-transitions>{{
                t('goods.onSale')
              }}</ElTag>
              <ElTag v-else type="info" disable-transitions>{{ t('goods.offSale') }}</ElTag>
              <span>{{ labelOf(variant.values) }}</span>
              <span>{{
                variant.stock === null ? t('goods.untracked') : `${t('goods.stock')} ${n(variant.stock)}`
              }}</span>
              <span>{{ variant.skuCode }} {{ variant.barcode }}</span>
              <RouterLink
                class="link"
                :to="{ name: 'history', query: { skuId: variant.id } }"
                :aria-describedby="`sku-${variant.id}`"
                >{{ t('history.title') }}</RouterLink
              >
            </p>
          </div>
        </li>
      </ul>
    </FilterableList>
  </section>
</template>

<style scoped>
.description {
  white-space: pre-wrap;
}

.row .goods-picture {
  width: 72px;
  border-radius: 6px;
}
</style>
