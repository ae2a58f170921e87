<script setup lang="ts">
/** Sets a product's type to one that the editor finds in the built-in taxonomy. */
import type { HitExplanation, ProductTypeInfo } from '@huojia/contracts';
import { ElInput } from 'element-plus';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import HighlightedTitle from '../../goods/HighlightedTitle.vue';
import FormDialog from '../dialogs/FormDialog.vue';
import AsyncContent from '../feedback/AsyncContent.vue';
import FieldGroup from '../forms/FieldGroup.vue';
import { useStaleCheck } from '../forms/use-stale-check';
import { staffRequest } from '../session/session';
import { correctType, fetchTypeCorrection } from './type-corrections-api';
import { useTypeLabel } from './use-type-label';

const MAX_NAMES_SHOWN = 5;

const { hit } = defineProps<{ hit: HitExplanation }>();
const { t, locale } = useI18n();
const typeLabel = useTypeLabel();
const checkStale = useStaleCheck();

const name = ref('');
const types = useAsyncData(
  () => name.value.trim(),
  async (q, signal) =>
    q
      ? staffRequest<ProductTypeInfo[]>(`list/productTypes?${new URLSearchParams({ q }).toString()}`, {
          signal,
        })
      : null,
);

const typeId = ref('');
/** A choice that a later search has taken off the list must not be saved unseen. */
const isChosen = computed((): boolean => types.data.value?.some(({ id }) => id === typeId.value) ?? false);

/** The path tells types of one name apart, but it is only in Chinese, so English shows the type's other names. */
function describe({ id, label, path, names }: ProductTypeInfo): string {
  if (locale.value === 'zh') return path.slice(0, -1).join(' › ');
  const english = names.filter((each) => each !== id && !/\p{sc=Han}/u.test(each));
  return [label, ...english].slice(0, MAX_NAMES_SHOWN).join(', ');
}

// The hit comes from the index, which can be behind the corrections.
const original = useAsyncData((signal) => fetchTypeCorrection(hit.spuId, signal));

async function save(): Promise<void> {
  const stored = await fetchTypeCorrection(hit.spuId);
  await checkStale(
    {
      original: { typeId: original.data.value?.typeId },
      edited: { typeId: typeId.value },
      current: { typeId: stored?.typeId },
    },
    () => ({
      typeId: [t('productTypes.type'), stored ? typeLabel({ id: stored.typeId, label: stored.label }) : ''],
    }),
  );
  await correctType(hit.spuId, typeId.value);
}
</script>

<template>
  <FormDialog :title="t('productTypes.correct')" :submit="save" :draft="{ typeId }" :incomplete="!isChosen">
    <div>
      <p><HighlightedTitle :title-html="hit.titleHtml" /></p>
      <p class="note">{{ t('productTypes.scope') }}</p>
    </div>
    <ElInput
      v-model="name"
      maxlength="50"
      :aria-label="t('productTypes.find')"
      :placeholder="t('productTypes.find')"
      @keydown.enter.prevent
    />
    <AsyncContent v-slot="{ data }" :source="types">
      <p class="note" :class="{ 'sr-only': data?.length !== 0 }" role="status">
        {{ data ? t('productTypes.found', data.length) : '' }}
      </p>
      <FieldGroup v-if="data?.length" field="typeId">
        <legend class="sr-only">{{ t('productTypes.type') }}</legend>
        <label v-for="type in data" :key="type.id" class="option">
          <input v-model="typeId" type="radio" name="type" :value="type.id" />
          <span
            >{{ typeLabel(type) }} <span class="note">{{ describe(type) }}</span></span
          >
        </label>
      </FieldGroup>
    </AsyncContent>
  </FormDialog>
</template>

<style scoped>
fieldset {
  max-height: 40vh;
  overflow-y: auto;
}
</style>
