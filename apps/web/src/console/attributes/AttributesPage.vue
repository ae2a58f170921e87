<script setup lang="ts">
import { Delete, Edit, View } from '@element-plus/icons-vue';
import type { AttrInfo } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import { useAddress } from '../address/use-address';
import { allCategories, readCategories, type CategoryNode } from '../categories/category-tree';
import LongList from '../controls/LongList.vue';
import LoadState from '../feedback/LoadState.vue';
import type { Choice } from '../forms/choice';
import ChoiceField from '../forms/ChoiceField.vue';
import CreateButton from '../forms/CreateButton.vue';
import DeleteDialog from '../forms/DeleteDialog.vue';
import RowAction from '../forms/RowAction.vue';
import { useTask } from '../forms/use-task';
import { canEdit } from '../session/role';
import AttributeDialog from './AttributeDialog.vue';
import AttributeValuesDialog from './AttributeValuesDialog.vue';
import { readAttributes } from './read-attributes';

type AttributeTask =
  { kind: 'edit'; attribute?: AttrInfo } | { kind: 'view' | 'delete'; attribute: AttrInfo };

const VALUES_SHOWN = 8;
const WHOLE_SHOP = 'shop';

const { t, n } = useI18n();
const address = useAddress();

/** In the address as `3-14-61`, since ids repeat between levels. */
const keyOf = ({ lineage }: CategoryNode): string => lineage.join('-');
const chosenKey = computed((): string => address.read('category') || WHOLE_SHOP);

const categories = useLatest(
  () => null,
  async (_, signal) => allCategories(await readCategories(signal)),
);
const scopes = computed((): Choice<string>[] => [
  { id: WHOLE_SHOP, name: t('attributes.wholeShop') },
  ...(categories.data.value ?? []).map((node) => ({ id: keyOf(node), name: node.path })),
]);
const category = computed((): CategoryNode | undefined =>
  categories.data.value?.find((node) => keyOf(node) === chosenKey.value),
);

const attributes = useLatest(() => address.read('category').split('-').map(Number), readAttributes);
const { task, finish } = useTask<AttributeTask>(attributes.reload);

const nameOf = ({ attrName }: AttrInfo): string => attrName;

function summary({ attrValueList: values }: AttrInfo): string {
  const first = values
    .slice(0, VALUES_SHOWN)
    .map(({ valueName }) => valueName)
    .join(t('shell.comma'));
  if (values.length > VALUES_SHOWN) return t('attributes.andMore', { first, total: n(values.length) });
  return first || t('attributes.noValues');
}
</script>

<template>
  <section class="card stack">
    <LoadState :of="categories">
      <div class="row apart">
        <ChoiceField
          class="scope"
          :model-value="chosenKey"
          :label="t('attributes.scope')"
          label-unseen
          :choices="scopes"
          @update:model-value="address.change({ category: $event === WHOLE_SHOP ? '' : $event })"
        />
        <CreateButton v-if="canEdit" :label="t('attributes.create')" @click="task = { kind: 'edit' }" />
      </div>
      <LoadState v-slot="{ data }" :of="attributes">
        <LongList :key="chosenKey" v-slot="{ shown }" :entries="data" :text-of="nameOf" :size="20">
          <ul class="entries">
            <li v-for="attribute in shown" :key="attribute.id">
              <div class="what">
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
                  :of="attribute.attrName"
                  @click="task = { kind: 'edit', attribute }"
                />
                <RowAction
                  :icon="Delete"
                  :label="t('forms.delete')"
                  :of="attribute.attrName"
                  @click="task = { kind: 'delete', attribute }"
                />
              </div>
              <RowAction
                v-else
                :icon="View"
                :label="t('attributes.view')"
                :of="attribute.attrName"
                @click="task = { kind: 'view', attribute }"
              />
            </li>
          </ul>
        </LongList>
      </LoadState>
    </LoadState>
  </section>

  <AttributeDialog v-if="task?.kind === 'edit'" :attribute="task.attribute" :category @close="finish" />
  <AttributeValuesDialog v-else-if="task?.kind === 'view'" :attribute="task.attribute" @close="finish" />
  <DeleteDialog
    v-else-if="task"
    :name="task.attribute.attrName"
    :path="`product/deleteAttr/${task.attribute.id}`"
    :note="t('attributes.deleteNote')"
    @close="finish"
  />
</template>

<style scoped>
.scope {
  flex: 0 1 440px;
}
</style>
