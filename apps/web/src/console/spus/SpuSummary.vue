<script setup lang="ts">
/** A read-only view of an SPU, for staff who cannot edit. */
import type { Spu } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import type { SpuLookups } from './spu-lookups';

defineProps<{ spu: Spu; lookups: SpuLookups }>();
const { t } = useI18n();
</script>

<template>
  <section class="card stack tight" :aria-label="t('spus.details')">
    <h2>{{ spu.spuName }}</h2>
    <p class="note">{{ lookups.describe(spu) }}</p>
    <p v-if="spu.description" class="description">{{ spu.description }}</p>
    <p v-for="{ id, saleAttrName, spuSaleAttrValueList } in spu.spuSaleAttrList" :key="id">
      <b>{{ saleAttrName }}</b>
      {{ spuSaleAttrValueList.map(({ saleAttrValueName }) => saleAttrValueName).join(t('layout.comma')) }}
    </p>
    <template
      v-for="(pictures, kind) in { pictures: spu.spuImageList, posters: spu.spuPosterList }"
      :key="kind"
    >
      <div v-if="pictures?.length" class="row">
        <h3>{{ t(`spus.${kind}`) }}</h3>
        <GoodsPicture
          v-for="({ id, imgUrl }, index) in pictures"
          :key="id"
          :src="imgUrl"
          :alt="t('forms.picture', { position: index + 1 })"
        />
      </div>
    </template>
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
