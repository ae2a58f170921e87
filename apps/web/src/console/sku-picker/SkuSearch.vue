<script setup lang="ts">
/** Finds SKUs on sale by title or code, and offers each with a button that picks it. */
import { Plus } from '@element-plus/icons-vue';
import type { Sku, SkuId, SkuPage } from '@huojia/contracts';
import { ElButton, ElInput } from 'element-plus';
import { uniqBy } from 'es-toolkit';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import RowAction from '../lists/RowAction.vue';
import { staffRequest } from '../session/session';
import SkuRow from './SkuRow.vue';

const MAX_RESULTS = 30;
/** A product can have many SKUs, so more are fetched when only one of each product is shown. */
const MAX_RESULTS_TO_GROUP = 100;

const { pickedIds = [], onePerProduct } = defineProps<{
  pickedIds?: readonly SkuId[];
  onePerProduct?: boolean;
}>();
defineEmits<{ pick: [sku: Sku] }>();
const { t } = useI18n();

const inputText = ref('');
const submittedKeyword = ref('');
const results = useAsyncData(
  () => ({ keyword: submittedKeyword.value, size: onePerProduct ? MAX_RESULTS_TO_GROUP : MAX_RESULTS }),
  async ({ keyword, size }, signal) => {
    if (!keyword) return [];
    const query = new URLSearchParams({ keyword, isSale: '1' }).toString();
    return (await staffRequest<SkuPage>(`product/list/1/${size}?${query}`, { signal })).records;
  },
);
const offered = computed((): Sku[] =>
  uniqBy(results.data.value ?? [], ({ id, spuId }) => (onePerProduct ? spuId : id)).filter(
    ({ id }) => !pickedIds.includes(id),
  ),
);

function search(): void {
  submittedKeyword.value = inputText.value.trim();
  results.reload();
}
</script>

<template>
  <div class="stack tight">
    <div class="field-and-button">
      <ElInput
        v-model="inputText"
        :aria-label="t('goods.keyword')"
        :placeholder="t('goods.keyword')"
        maxlength="200"
        enterkeyhint="search"
        @keydown.enter.prevent="search"
      />
      <ElButton @click="search">{{ t('goods.find') }}</ElButton>
    </div>
    <AsyncContent v-if="submittedKeyword" v-slot="{ data }" :source="results">
      <ul v-if="offered.length > 0" class="entries results">
        <SkuRow v-for="sku in offered" :key="sku.id" :sku>
          <RowAction
            :icon="Plus"
            :label="t('forms.pick')"
            :target="sku.skuName"
            @click="$emit('pick', sku)"
          />
        </SkuRow>
      </ul>
      <p v-else-if="data.length === 0 && !results.loading.value" class="note" role="status">
        {{ t('forms.noSkus') }}
      </p>
    </AsyncContent>
  </div>
</template>

<style scoped>
.results {
  max-height: 230px;
  overflow-y: auto;
}
</style>
