<script setup lang="ts">
/** A form field that searches the SKUs on sale and lets the user select up to `max` of them. */
import { Close, Plus } from '@element-plus/icons-vue';
import type { SkuPage } from '@huojia/contracts';
import { ElButton, ElInput } from 'element-plus';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import RowAction from '../lists/RowAction.vue';
import { staffRequest } from '../session/session';
import SkuRow from './SkuRow.vue';
import type { SelectedSku } from './selected-sku';

const MAX_RESULTS = 30;

defineProps<{ label: string; max: number }>();
const selected = defineModel<SelectedSku[]>({ required: true });
const { t } = useI18n();
const root = useTemplateRef<HTMLElement>('root');

const inputText = ref('');
const submittedKeyword = ref('');
const results = useAsyncData(
  () => submittedKeyword.value,
  async (keyword, signal) => {
    if (!keyword) return [];
    const query = new URLSearchParams({ keyword, isSale: '1' }).toString();
    return (await staffRequest<SkuPage>(`product/list/1/${MAX_RESULTS}?${query}`, { signal })).records;
  },
);
const unselectedResults = computed((): SelectedSku[] =>
  (results.data.value ?? []).filter(({ id }) => !selected.value.some((sku) => sku.id === id)),
);

function search(): void {
  submittedKeyword.value = inputText.value.trim();
  results.reload();
}

/** Enter would otherwise submit the surrounding form. */
function searchOnEnter(event: Event): void {
  if (!(event instanceof KeyboardEvent) || event.key !== 'Enter' || event.isComposing) return;
  event.preventDefault();
  search();
}

async function setSelected(skus: SelectedSku[]): Promise<void> {
  selected.value = skus;
  // The clicked button is removed, so move focus to keep it inside the dialog.
  await nextTick();
  (root.value?.querySelector('input') ?? root.value?.querySelector('button'))?.focus();
}
</script>

<template>
  <fieldset ref="root" class="stack tight">
    <legend>{{ label }}</legend>
    <ul v-if="selected.length > 0" class="entries">
      <SkuRow v-for="sku in selected" :key="sku.id" :sku>
        <RowAction
          :icon="Close"
          :label="t('forms.remove')"
          :target="sku.skuName"
          @click="setSelected(selected.filter(({ id }) => id !== sku.id))"
        />
      </SkuRow>
    </ul>
    <template v-if="selected.length < max">
      <div class="field-and-button">
        <ElInput
          v-model="inputText"
          :aria-label="t('goods.keyword')"
          :placeholder="t('goods.keyword')"
          maxlength="200"
          enterkeyhint="search"
          @keydown="searchOnEnter"
        />
        <ElButton @click="search">{{ t('goods.find') }}</ElButton>
      </div>
      <AsyncContent v-if="submittedKeyword" v-slot="{ data }" :source="results">
        <ul v-if="unselectedResults.length > 0" class="entries results">
          <SkuRow v-for="sku in unselectedResults" :key="sku.id" :sku>
            <RowAction
              :icon="Plus"
              :label="t('forms.pick')"
              :target="sku.skuName"
              @click="setSelected([...selected, sku])"
            />
          </SkuRow>
        </ul>
        <p v-else-if="data.length === 0 && !results.loading.value" class="note" role="status">
          {{ t('forms.noSkus') }}
        </p>
      </AsyncContent>
    </template>
  </fieldset>
</template>

<style scoped>
.results {
  max-height: 230px;
  overflow-y: auto;
}
</style>
