<script setup lang="ts">
/** Creates or edits an attribute and its values. */
import type { AttrInfo, AttrInput } from '@huojia/contracts';
import { differenceBy, isEqual, mapValues, partition } from 'es-toolkit';
import { reactive, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import AttributeValuesField from '../attribute-values/AttributeValuesField.vue';
import { fromValuesDraft, toValuesDraft, type ValuesDraft } from '../attribute-values/values-draft';
import type { CategoryNode } from '../categories/category-tree';
import FormDialog from '../dialogs/FormDialog.vue';
import FieldGroup from '../forms/FieldGroup.vue';
import TextField from '../forms/TextField.vue';
import type { SelectOption } from '../forms/select-option';
import { useStaleCheck, type FieldSummaries } from '../forms/use-stale-check';
import { staffRequest } from '../session/session';
import { fetchAttributes, toOptions } from './attributes-api';

const { attribute, category } = defineProps<{
  attribute?: AttrInfo;
  /** The category whose attributes are listed. Without one, they are those of the whole shop. */
  category?: CategoryNode;
}>();
const { t } = useI18n();
const checkStale = useStaleCheck();

const original = toOptions(attribute?.attrValueList ?? []);
const attrName = ref(attribute?.attrName ?? '');
const values = reactive(toValuesDraft(original));

/** The attribute's name, and under its id each value that the form was opened with. A removed value is null. */
type Fields = Record<string, string | null>;

function toFields(name: string, options: readonly SelectOption[]): Fields {
  const names = new Map(options.map((option) => [option.id, option.name]));
  return { attrName: name, ...Object.fromEntries(original.map(({ id }) => [id, names.get(id) ?? null])) };
}

const summarise = (fields: Fields): FieldSummaries<Fields> =>
  mapValues(fields, (text, key): [string, string] => {
    const value = original.find(({ id }) => String(id) === key);
    return [value ? t('attributes.valueNamed', { name: value.name }) : t('forms.name'), text ?? ''];
  });

const toValueList = (draft: ValuesDraft): AttrInput['attrValueList'] =>
  fromValuesDraft(draft).map(({ id, name }) => ({ id, valueName: name }));

/** Saving replaces the whole list, so this keeps what a colleague or an import has done to it in the meantime. */
function mergeValues(merged: Fields, stored: readonly SelectOption[]): AttrInput['attrValueList'] {
  const storedIds = new Set(stored.map(({ id }) => id));
  const kept = values.existing.flatMap((value) => {
    const name = merged[value.id];
    return typeof name === 'string' ? { ...value, name } : [];
  });
  // A value that the user has renamed and someone else has removed can only be added anew.
  const [existing, removed] = partition(kept, ({ id }) => storedIds.has(id));
  const addedByOthers = toValuesDraft(differenceBy(stored, original, ({ id }) => id)).existing;
  return toValueList({
    existing: [...existing, ...addedByOthers],
    added: [...removed.map(({ name }) => name), values.added].join('\n'),
  });
}

async function toUpdate({ id, attrName: originalName }: AttrInfo): Promise<AttrInput> {
  const stored = (await fetchAttributes(category?.idPath ?? [])).find((each) => each.id === id);
  const storedValues = toOptions(stored?.attrValueList ?? []);
  const merged = await checkStale(
    {
      original: toFields(originalName, original),
      edited: toFields(attrName.value, values.existing),
      current: stored && toFields(stored.attrName, storedValues),
    },
    summarise,
  );
  const areValuesEdited = !isEqual(fromValuesDraft(values), original);
  return {
    id,
    attrName: merged.attrName ?? undefined,
    attrValueList: areValuesEdited ? mergeValues(merged, storedValues) : undefined,
  };
}

async function save(headers: IdempotencyHeaders): Promise<unknown> {
  if (attribute) return staffRequest('product/saveAttrInfo', { body: await toUpdate(attribute) });
  const body: AttrInput = {
    categoryId: category?.id,
    categoryLevel: category?.level ?? 0,
    attrName: attrName.value,
    attrValueList: toValueList(values),
  };
  return staffRequest('product/saveAttrInfo', { body, headers });
}
</script>

<template>
  <FormDialog
    :title="t(attribute ? 'attributes.edit' : 'attributes.create')"
    :submit="save"
    :draft="{ attrName, values }"
    :width="640"
  >
    <TextField
      v-model="attrName"
      field="attrName"
      :label="t('forms.name')"
      :hint="
        attribute
          ? t('attributes.editNote')
          : t('attributes.createIn', { scope: category?.path ?? t('attributes.wholeShop') })
      "
      required
    />
    <FieldGroup class="stack" field="attrValueList">
      <AttributeValuesField v-model:existing="values.existing" v-model:added="values.added" />
    </FieldGroup>
  </FormDialog>
</template>
