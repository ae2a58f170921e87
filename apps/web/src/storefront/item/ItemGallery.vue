<script setup lang="ts">
import type { Sku } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';

const { sku } = defineProps<{ sku: Sku }>();
const { t } = useI18n();

const pictures = computed((): string[] =>
  uniq([sku.skuDefaultImg, ...sku.skuImageList.map(({ imgUrl }) => imgUrl)].flatMap((url) => url ?? [])),
);
// The selection applies to one SKU, so that another variant starts on its own first picture.
const selected = ref<{ skuId: number; url: string }>();
const currentUrl = computed((): string | null =>
  selected.value?.skuId === sku.id ? selected.value.url : (pictures.value[0] ?? null),
);
</script>

<template>
  <div class="gallery">
    <GoodsPicture class="large" :src="currentUrl" :alt="sku.skuName" eager />
    <div v-if="pictures.length > 1" class="thumbnails" role="group" :aria-label="t('item.pictures')">
      <button
        v-for="(url, index) in pictures"
        :key="url"
        type="button"
        :aria-label="t('item.picture', { position: index + 1 })"
        :aria-pressed="url === currentUrl"
        @click="selected = { skuId: sku.id, url }"
      >
        <GoodsPicture :src="url" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.large {
  border-radius: var(--radius);
}

.thumbnails {
  display: flex;
  gap: 8px;
  margin: 8px -4px -4px;
  padding: 4px;
  overflow-x: auto;
  scrollbar-width: thin;
}

button {
  flex: 0 0 68px;
  overflow: hidden;
  border: 2px solid transparent;
  border-radius: 10px;
}

button[aria-pressed='true'] {
  border-color: var(--brand);
}
</style>
