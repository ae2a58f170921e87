<script setup lang="ts">
/** A one-row product card, for goods that are attached to a post. */
import type { PostedGoods } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import PriceTag from './PriceTag.vue';

defineProps<{ goods: PostedGoods }>();
const { t } = useI18n();
</script>

<template>
  <span class="goods">
    <GoodsPicture :src="goods.defaultImg" />
    <span class="info">
      <span class="truncate" :title="goods.title">{{ goods.title }}</span>
      <span>
        <PriceTag :price="goods.price" />
        <span v-if="!goods.inStock" class="muted">{{ t('goods.soldOut') }}</span>
      </span>
    </span>
  </span>
</template>

<style scoped>
.goods {
  display: flex;
  flex: 1;
  gap: 10px;
  align-items: center;
  min-width: 0;
  padding: 6px;
}

.goods-picture {
  flex: none;
  width: 52px;
  border-radius: 6px;
}

.info {
  display: grid;
}

.price {
  margin-right: 8px;
  font-size: 17px;
}
</style>
