<script setup lang="ts">
import { Close, Plus } from '@element-plus/icons-vue';
import type { SkuPage } from '@huojia/contracts';
import { ElButton, ElInput } from 'element-plus';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import LoadState from '../feedback/LoadState.vue';
import { staffCall } from '../session/session';
import type { PickedSku } from './picked-sku';
import RowAction from './RowAction.vue';
import SkuLine from './SkuLine.vue';

const SHOWN = 30;

defineProps<{ label: string; most: number }>();
const picked = defineModel<PickedSku[]>({ required: true });
const { t } = useI18n();
const root = useTemplateRef<HTMLElement>('root');

const typed = ref('');
const asked = ref('');
const found = useLatest(
  () => asked.value,
  async (keyword, signal) => {
    if (!keyword) return [];
    const query = new URLSearchParams({ keyword, isSale: '1' }).toString();
    return (await staffCall<SkuPage>(`product/list/1/${SHOWN}?${query}`, { signal })).records;
  },
);
const offered = computed((): PickedSku[] =>
  (found.data.value ?? []).filter(({ id }) => !picked.value.some((each) => each.id === id)),
);

function find(): void {
  asked.value = typed.value.trim();
  found.reload();
}

/** Enter would otherwise send the form around this field. */
function onKey(event: Event): void {
  if (!(event instanceof KeyboardEvent) || event.key !== 'Enter' || event.isComposing) return;
  event.preventDefault();
  find();
}

async function change(skus: PickedSku[]): Promise<void> {
  picked.value = skus;
  // The pressed button goes, and the focus would leave the dialog with it.
  await nextTick();
  (root.value?.querySelector('input') ?? root.value?.querySelector('button'))?.focus();
}
</script>

<template>
  <fieldset ref="root" class="stack tight">
    <legend>{{ label }}</legend>
    <ul v-if="picked.length > 0" class="entries">
      <SkuLine v-for="sku in picked" :key="sku.id" :sku>
        <RowAction
          :icon="Close"
          :label="t('forms.remove')"
          :of="sku.skuName"
          @click="change(picked.filter(({ id }) => id !== sku.id))"
        />
      </SkuLine>
    </ul>
    <template v-if="picked.length < most">
      <div class="field-and-button">
        <ElInput
          v-model="typed"
          :aria-label="t('goods.keyword')"
          :placeholder="t('goods.keyword')"
          maxlength="200"
          enterkeyhint="search"
          @keydown="onKey"
        />
        <ElButton @click="find">{{ t('goods.find') }}</ElButton>
      </div>
      <LoadState v-if="asked" v-slot="{ data }" :of="found">
        <ul v-if="offered.length > 0" class="entries offered">
          <SkuLine v-for="sku in offered" :key="sku.id" :sku>
            <RowAction
              :icon="Plus"
              :label="t('forms.pick')"
              :of="sku.skuName"
              @click="change([...picked, sku])"
            />
          </SkuLine>
        </ul>
        <p v-else-if="data.length === 0 && !found.loading.value" class="note" role="status">
          {{ t('forms.noSkus') }}
        </p>
      </LoadState>
    </template>
  </fieldset>
</template>

<style scoped>
.offered {
  max-height: 230px;
  overflow-y: auto;
}
</style>
