<script setup lang="ts">
/** One variant in the table. The slot is shown beneath it while it is expanded. */
import { Bottom, Delete } from '@element-plus/icons-vue';
import type { Sku } from '@huojia/contracts';
import { ElButton, ElSwitch } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import FieldError from '../forms/FieldError.vue';
import PriceNotes from '../goods/PriceNotes.vue';
import { labelOf, typeInto, valueNamesOf, type OptionDraft, type VariantDraft } from './product-draft';

const CELLS = [
  { field: 'price', label: 'goods.price', inputmode: 'decimal', fillsDown: true },
  { field: 'stock', label: 'goods.stock', inputmode: 'numeric', fillsDown: true },
  { field: 'skuCode', label: 'spus.skuCode', inputmode: 'text', fillsDown: false },
  { field: 'barcode', label: 'spus.barcode', inputmode: 'text', fillsDown: false },
] as const;

const { options } = defineProps<{
  options: readonly OptionDraft[];
  /** The variant's place in the request. */
  path: string;
  title: string;
  galleryPicture: string | undefined;
  scheduledPrice: Sku['scheduledPrice'];
  isLast: boolean;
}>();
const variant = defineModel<VariantDraft>({ required: true });
const isExpanded = defineModel<boolean>('expanded', { required: true });
defineEmits<{ fillDown: [field: 'price' | 'stock']; remove: [] }>();
const { t } = useI18n();

const valueNames = computed((): string[] => valueNamesOf(options, variant.value));
const label = computed((): string => labelOf(valueNames.value) || t('spus.onlyVariant'));
/** A variant from gmall or an earlier release may lack a value, and cannot be saved so. */
const choices = computed((): OptionDraft[] =>
  options.filter(({ values }, index) => values.length > 0 && (isExpanded.value || !valueNames.value[index])),
);
const awaitsPrice = computed(
  (): boolean => variant.value.onSale && /^0+(\.0*)?$/.test(variant.value.price.trim()),
);
</script>

<template>
  <li :aria-label="label">
    <div class="cells">
      <div class="name">
        <GoodsPicture :src="variant.pictures[0] ?? galleryPicture ?? null" />
        <div>
          <b>{{ label }}</b>
          <p class="note">{{ title }}</p>
        </div>
      </div>
      <div v-for="cell in CELLS" :key="cell.field" class="form-field">
        <span class="cell-label note" aria-hidden="true">{{ t(cell.label) }}</span>
        <div class="input">
          <input
            v-model="variant[cell.field]"
            class="native-input"
            :aria-label="`${t(cell.label)}: ${label}`"
            :inputmode="cell.inputmode"
            :placeholder="cell.field === 'stock' ? t('goods.untracked') : undefined"
            autocomplete="off"
            @input="cell.fillsDown && typeInto(variant, cell.field, variant[cell.field])"
          />
          <ElButton
            v-if="cell.fillsDown && !isLast"
            text
            :icon="Bottom"
            :title="t('spus.fillDown', { field: t(cell.label) })"
            :aria-label="`${t('spus.fillDown', { field: t(cell.label) })}: ${label}`"
            @click="$emit('fillDown', cell.field)"
          />
        </div>
        <FieldError :field="`${path}.${cell.field}`" />
      </div>
      <div class="controls">
        <span class="cell-label note" aria-hidden="true">{{ t('goods.onSale') }}</span>
        <ElSwitch v-model="variant.onSale" :aria-label="`${t('goods.onSale')}: ${label}`" />
        <ElButton
          text
          :aria-label="`${t('spus.more')}: ${label}`"
          :aria-expanded="isExpanded"
          @click="isExpanded = !isExpanded"
          >{{ t('spus.more') }}</ElButton
        >
        <ElButton
          text
          :icon="Delete"
          :aria-label="`${t('spus.removeVariant')}: ${label}`"
          @click="$emit('remove')"
        />
      </div>
    </div>
    <p v-if="scheduledPrice || awaitsPrice" class="row note">
      <PriceNotes :sku="{ listPrice: null, scheduledPrice }" />
      <span v-if="awaitsPrice">{{ t('goods.awaitsPrice') }}</span>
    </p>
    <div v-if="choices.length > 0" class="row">
      <label v-for="{ key, name, values } in choices" :key class="row">
        {{ name }}
        <select v-model="variant.valueKeys[key]" class="native-input" :aria-label="`${name}: ${label}`">
          <option v-for="value in values" :key="value.key" :value="value.key">{{ value.name }}</option>
        </select>
      </label>
    </div>
    <FieldError :field="`${path}.values`" />
    <div v-if="isExpanded" class="details"><slot /></div>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 8px 0;
  border-top: var(--hairline);
}

.cells {
  display: grid;
  grid-template-columns: var(--variant-columns);
  align-items: start;
  gap: 8px;
}

.name {
  display: grid;
  grid-template-columns: 40px minmax(0, 1fr);
  gap: 8px;
  line-height: 1.4;
}

.name .goods-picture {
  border-radius: 6px;
}

.input,
.controls {
  display: flex;
  align-items: center;
}

.controls {
  gap: 4px;
}

input {
  flex: 1;
  width: 0;
}

select {
  max-width: 240px;
}

.cells .el-button {
  padding: 0 6px;
}

.cell-label {
  display: none;
}

.details {
  padding: 12px;
  border: var(--hairline);
  border-radius: 8px;
}

@media (width < 1100px) {
  .cells {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .name,
  .controls {
    grid-column: 1 / -1;
  }

  .cell-label {
    display: block;
  }
}
</style>
