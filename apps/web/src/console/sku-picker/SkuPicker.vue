<script setup lang="ts">
/** A form field that searches the SKUs on sale and lets the user select up to `max` of them. */
import { Close } from '@element-plus/icons-vue';
import { nextTick, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import FieldGroup from '../forms/FieldGroup.vue';
import type { FieldNames } from '../forms/field-errors';
import RowAction from '../lists/RowAction.vue';
import SkuRow from './SkuRow.vue';
import SkuSearch from './SkuSearch.vue';
import type { SelectedSku } from './selected-sku';

defineProps<{ label: string; max: number; field?: FieldNames }>();
const selected = defineModel<SelectedSku[]>({ required: true });
const { t } = useI18n();
const root = useTemplateRef<{ $el: HTMLElement }>('root');

async function setSelected(skus: SelectedSku[]): Promise<void> {
  selected.value = skus;
  // The clicked button is removed, so move focus to keep it inside the dialog.
  await nextTick();
  (root.value?.$el.querySelector('input') ?? root.value?.$el.querySelector('button'))?.focus();
}
</script>

<template>
  <FieldGroup ref="root" class="stack tight" :label :field>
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
    <SkuSearch
      v-if="selected.length < max"
      :picked-ids="selected.map(({ id }) => id)"
      @pick="setSelected([...selected, $event])"
    />
  </FieldGroup>
</template>
