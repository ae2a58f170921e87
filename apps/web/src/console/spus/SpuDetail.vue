<script setup lang="ts">
/** One product, in the editor or as a read-only summary. With no id it is a new product, perhaps a copy of another. */
import type { StoredProduct } from '@huojia/contracts';
import { onMounted, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, useRoute, useRouter } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import { canEdit } from '../session/role';
import type { TypedProduct } from '../variants/product-draft';
import ProductEditor from './ProductEditor.vue';
import ProductSummary from './ProductSummary.vue';
import { blankProduct, copyOf } from './new-product';
import { fetchProduct } from './products-api';
import type { SpuLookups } from './spu-lookups';
import { draftKeyOf } from './stored-drafts';

const { spuId, copiedId } = defineProps<{ spuId?: number; copiedId?: number; lookups: SpuLookups }>();
const { t } = useI18n();
const route = useRoute();
const router = useRouter();

const source = useAsyncData(
  () => spuId ?? copiedId,
  async (id, signal) => (id ? fetchProduct(id, signal) : null),
);

function initialOf(stored: StoredProduct | null): TypedProduct {
  if (!stored) return blankProduct(Number(route.query.category) || 0);
  const { product } = stored;
  return spuId ? product : copyOf(product, t('spus.copyName', { name: product.name }));
}

function onSaved(id: number): void {
  if (!spuId) void router.replace({ query: { ...route.query, id, copy: undefined } });
}

// The link that opened this view is no longer on the page, so keyboard focus needs a new target.
const top = useTemplateRef<HTMLElement>('top');
onMounted(() => top.value?.focus({ preventScroll: true }));
</script>

<template>
  <div class="stack">
    <p ref="top" class="row space-between" tabindex="-1">
      <RouterLink
        :to="{ query: { ...route.query, id: undefined, copy: undefined } }"
        aria-current-value="false"
        >← {{ t('spus.back') }}</RouterLink
      >
      <RouterLink
        v-if="canEdit && spuId"
        class="link"
        :to="{ query: { ...route.query, id: 'new', copy: spuId } }"
        aria-current-value="false"
        >{{ t('spus.copyProduct') }}</RouterLink
      >
    </p>
    <p v-if="!spuId && copiedId" class="note">{{ t('spus.copyNote') }}</p>
    <AsyncContent v-slot="{ data }" :source>
      <ProductEditor
        v-if="canEdit"
        :key="draftKeyOf('')"
        :stored="spuId && data ? data : undefined"
        :initial="initialOf(data)"
        :draft-key="draftKeyOf(spuId ?? `new${copiedId ?? ''}`)"
        :lookups
        @saved="onSaved"
      />
      <ProductSummary v-else-if="data" :product="data.product" :lookups />
    </AsyncContent>
  </div>
</template>

<style scoped>
p {
  outline: none;
}
</style>
