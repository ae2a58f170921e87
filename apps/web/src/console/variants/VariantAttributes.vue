<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import type { AttrInfo, Sku } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { uniqBy } from 'es-toolkit';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import { asChoices, readAttributes } from '../attributes/read-attributes';
import LoadState from '../feedback/LoadState.vue';
import type { Choice } from '../forms/choice';
import ChoiceField from '../forms/ChoiceField.vue';
import type { ChosenValues } from './sku-draft';

type Field = Choice & { values: Choice[] };

const { lineage, stored } = defineProps<{ lineage: readonly number[]; stored: Sku['skuAttrValueList'] }>();
const chosen = defineModel<ChosenValues>({ required: true });
const { t } = useI18n();

const toField = ({ id, attrName, attrValueList }: AttrInfo): Field => ({
  id,
  name: attrName,
  values: [{ id: 0, name: t('forms.none') }, ...asChoices(attrValueList)],
});

/** The whole shop's attributes can be very many, so they are read only when needed. */
const wantsOthers = ref(false);
const attributes = useLatest(
  () => wantsOthers.value,
  async (isWanted, signal) => {
    const usual = await readAttributes(lineage, signal);
    const lacksSome = stored.some(({ attrId }) => !usual.some(({ id }) => id === attrId));
    const others = isWanted || lacksSome ? await readAttributes([], signal) : [];
    return { usual: usual.map(toField), others: others.map(toField) };
  },
);

/** A SKU keeps the attributes of a category that it has left, and no list here names those. */
const strays = stored.map(({ attrId: id, valueId, valueName }) =>
  toField({
    id,
    attrName: t('spus.otherAttribute', { id }),
    categoryId: null,
    categoryLevel: 0,
    attrValueList: [{ id: valueId, valueName, attrId: id }],
  }),
);

const fields = computed((): Field[] => {
  const { usual = [], others = [] } = attributes.data.value ?? {};
  return uniqBy([...usual, ...others.filter(({ id }) => id in chosen.value), ...strays], ({ id }) => id);
});
const addable = computed((): Field[] =>
  (attributes.data.value?.others ?? []).filter((other) => !fields.value.some(({ id }) => id === other.id)),
);

function choose(attrId: number, valueId: number): void {
  chosen.value = { ...chosen.value, [attrId]: valueId };
}
</script>

<template>
  <fieldset>
    <legend>
      <b>{{ t('attributes.title') }}</b>
    </legend>
    <LoadState :of="attributes">
      <div v-if="fields.length > 0" class="field-grid">
        <ChoiceField
          v-for="{ id, name, values } in fields"
          :key="id"
          :model-value="chosen[id] ?? 0"
          :label="name"
          :choices="values"
          @update:model-value="choose(id, $event)"
        />
      </div>
      <ChoiceField
        v-if="wantsOthers"
        :model-value="0"
        :label="t('spus.addAttribute')"
        :choices="addable"
        @update:model-value="choose($event, 0)"
      />
      <div v-else>
        <ElButton :icon="Plus" @click="wantsOthers = true">{{ t('spus.addAttribute') }}</ElButton>
      </div>
    </LoadState>
  </fieldset>
</template>

<style scoped>
.field-grid {
  --narrowest: 140px;
}
</style>
