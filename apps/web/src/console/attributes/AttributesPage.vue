<script setup lang="ts">
/** Lists and manages the attributes that shoppers filter by, for one category or the whole shop. */
import { Connection, Delete, Edit, View } from '@element-plus/icons-vue';
import type { AttrInfo } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { fetchCategories, flattenCategories, type CategoryNode } from '../categories/category-tree';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import SelectField from '../forms/SelectField.vue';
import type { SelectOption } from '../forms/select-option';
import CreateButton from '../lists/CreateButton.vue';
import FilterableList from '../lists/FilterableList.vue';
import RowAction from '../lists/RowAction.vue';
import { useQueryParams } from '../navigation/use-query-params';
import { canEdit } from '../session/role';
import AttributeDialog from './AttributeDialog.vue';
import AttributeValuesDialog from './AttributeValuesDialog.vue';
import MergeValuesDialog from './MergeValuesDialog.vue';
import { fetchAttributes } from './attributes-api';

type AttributeDialogState =
  { kind: 'edit'; attribute?: AttrInfo } | { kind: 'view' | 'merge' | 'delete'; attribute: AttrInfo };

const MAX_SUMMARY_VALUES = 8;
const WHOLE_SHOP = 'shop';

const { t, n } = useI18n();
const queryParams = useQueryParams();

/** A category appears in the URL as its path of ids, such as `3-14-61`, because ids repeat between levels. */
const keyOf = ({ idPath }: CategoryNode): string => idPath.join('-');
const selectedKey = computed((): string => queryParams.get('category') || WHOLE_SHOP);

const categories = useAsyncData(async (signal) => flattenCategories(await fetchCategories(signal)));
const scopes = computed((): SelectOption<string>[] => [
  { id: WHOLE_SHOP, name: t('attributes.wholeShop') },
  ...(categories.data.value ?? []).map((node) => ({ id: keyOf(node), name: node.path })),
]);
const category = computed((): CategoryNode | undefined =>
  categories.data.value?.find((node) => keyOf(node) === selectedKey.value),
);

const attributes = useAsyncData(() => queryParams.get('category').split('-').map(Number), fetchAttributes);
const { dialog, closeDialog } = useDialog<AttributeDialogState>(attributes.reload);

const nameOf = ({ attrName }: AttrInfo): string => attrName;

function summary({ attrValueList: values }: AttrInfo): string {
  const first = values
    .slice(0, MAX_SUMMARY_VALUES)
    .map(({ valueName }) => valueName)
    .join(t('layout.comma'));
  if (values.length > MAX_SUMMARY_VALUES) return t('attributes.andMore', { first, total: n(values.length) });
  return first || t('attributes.noValues');
}
</script>

<template>
  <section class="card stack">
    <AsyncContent :source="categories">
      <div class="row space-between">
        <SelectField
          class="scope"
          :model-value="selectedKey"
          :label="t('attributes.scope')"
          hide-label
          :options="scopes"
          @update:model-value="queryParams.update({ category: $event === WHOLE_SHOP ? '' : $event })"
        />
        <CreateButton v-if="canEdit" :label="t('attributes.create')" @click="dialog = { kind: 'edit' }" />
      </div>
      <AsyncContent v-slot="{ data }" :source="attributes">
        <FilterableList :key="selectedKey" v-slot="{ pageItems }" :items="data" :get-text="nameOf" :size="20">
          <ul class="entries">
            <li v-for="attribute in pageItems" :key="attribute.id">
              <div class="entry-main">
                <p class="row">
                  {{ attribute.attrName }}
                  <ElTag v-if="category" type="info" disable-transitions>{{
                    t(`attributes.levels.${attribute.categoryLevel}`)
                  }}</ElTag>
                </p>
                <p class="note">{{ summary(attribute) }}</p>
              </div>
              <div v-if="canEdit" class="actions">
                <RowAction
                  :icon="Edit"
                  :label="t('forms.edit')"
                  :target="attribute.attrName"
                  @click="dialog = { kind: 'edit', attribute }"
                />
                <RowAction
                  v-if="attribute.attrValueList.length > 1"
                  :icon="Connection"
                  :label="t('attributes.mergeValues')"
                  :target="attribute.attrName"
                  @click="dialog = { kind: 'merge', attribute }"
                />
                <RowAction
                  :icon="Delete"
                  :label="t('forms.delete')"
                  :target="attribute.attrName"
                  @click="dialog = { kind: 'delete', attribute }"
                />
              </div>
              <RowAction
                v-else
                :icon="View"
                :label="t('attributes.view')"
                :target="attribute.attrName"
                @click="dialog = { kind: 'view', attribute }"
              />
            </li>
          </ul>
        </FilterableList>
      </AsyncContent>
    </AsyncContent>
  </section>

  <AttributeDialog
    v-if="dialog?.kind === 'edit'"
    :attribute="dialog.attribute"
    :category
    @close="closeDialog"
  />
  <AttributeValuesDialog
    v-else-if="dialog?.kind === 'view'"
    :attribute="dialog.attribute"
    @close="closeDialog"
  />
  <MergeValuesDialog
    v-else-if="dialog?.kind === 'merge'"
    :attribute="dialog.attribute"
    @close="closeDialog"
  />
  <DeleteDialog
    v-else-if="dialog"
    :name="dialog.attribute.attrName"
    :path="`product/deleteAttr/${dialog.attribute.id}`"
    :note="t('attributes.deleteNote', { count: n(dialog.attribute.attrValueList.length) })"
    @close="closeDialog"
  />
</template>

<style scoped>
.scope {
  flex: 0 1 440px;
}
</style>
