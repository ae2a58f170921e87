<script setup lang="ts">
/** Edits which attributes one page lists first or never, in what order, and under what names. */
import { Close } from '@element-plus/icons-vue';
import type { AttributeSetting } from '@huojia/contracts';
import { ElButton, ElInput } from 'element-plus';
import { isEqual } from 'es-toolkit';
import { computed, ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { fromCategoryKey } from '../categories/category-key';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import { showSuccessToast } from '../feedback/toast';
import FieldGroup from '../forms/FieldGroup.vue';
import SelectField from '../forms/SelectField.vue';
import ShortSelect from '../forms/ShortSelect.vue';
import { keepFocus } from '../forms/keep-focus';
import { useFormSubmit } from '../forms/use-form-submit';
import { useStaleCheck } from '../forms/use-stale-check';
import MoveButtons from '../lists/MoveButtons.vue';
import RowAction from '../lists/RowAction.vue';
import { useLeaveWarning } from '../navigation/use-leave-warning';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import { fetchFacetSettings, type FacetPage } from './facet-page';

type Row = Required<AttributeSetting>;

const SHOW_OPTIONS = ['first', 'auto', 'never'] as const;

const { page } = defineProps<{ page: FacetPage }>();
const emit = defineEmits<{ saved: [] }>();
const { t } = useI18n();
const checkStale = useStaleCheck();
const { busy, errorMessage, trySubmit } = useFormSubmit();

const toRow = ({ attrId, show = 'first', name = '' }: AttributeSetting): Row => ({ attrId, show, name });
const rows = ref(page.settings.map(toRow));
const savedRows = shallowRef(page.settings.map(toRow));
const isDirty = computed((): boolean => !isEqual(rows.value, savedRows.value));
useLeaveWarning(() => (isDirty.value ? t('forms.unsaved') : undefined));

const ownName = ({ attrId }: Row): string =>
  page.attributes.find(({ id }) => id === attrId)?.name ?? t('savedSearch.unknown');
const addable = computed(() =>
  page.attributes.filter(({ id }) => !rows.value.some(({ attrId }) => attrId === id)),
);

function move(row: Row, index: number, offset: number): void {
  void keepFocus();
  rows.value = rows.value.toSpliced(index, 1).toSpliced(index + offset, 0, row);
}

async function store(): Promise<void> {
  const stored = await fetchFacetSettings(page.categoryKey);
  const { attributes } = await checkStale(
    {
      original: { attributes: savedRows.value },
      edited: { attributes: rows.value.map(toRow) },
      current: { attributes: stored.map(toRow) },
    },
    () => ({ attributes: [t('facets.settings')] }),
  );
  await staffRequest('list/facets', {
    method: 'PUT',
    body: { ...fromCategoryKey(page.categoryKey), attributes },
  });
  savedRows.value = attributes;
  rows.value = attributes.map(toRow);
}

async function save(): Promise<void> {
  if (!(await trySubmit(store))) return;
  showSuccessToast(t('feedback.saved'));
  emit('saved');
}
</script>

<template>
  <form class="card stack" :aria-label="t('facets.settings')" @submit.prevent="save">
    <h2>{{ t('facets.settings') }}</h2>
    <p v-if="rows.length === 0" class="note">{{ t('facets.noSettings') }}</p>
    <ol v-else>
      <li v-for="(row, index) in rows" :key="row.attrId">
        <FieldGroup class="row" :field="`attributes[${index}]`">
          <b>{{ ownName(row) }}</b>
          <template v-if="canEdit">
            <ShortSelect
              v-model="row.show"
              :label="`${t('facets.show')}: ${ownName(row)}`"
              :options="SHOW_OPTIONS.map((id) => ({ id, name: t(`facets.shows.${id}`) }))"
              compact
            />
            <ElInput
              v-model="row.name"
              class="new-name"
              size="small"
              :aria-label="`${t('facets.rename')}: ${ownName(row)}`"
              :placeholder="t('facets.rename')"
              pattern="[^:]*"
              :title="t('facets.noColon')"
            />
            <MoveButtons
              :target="ownName(row)"
              :is-first="index === 0"
              :is-last="index === rows.length - 1"
              @move="move(row, index, $event)"
            />
            <RowAction
              :icon="Close"
              :label="t('forms.remove')"
              :target="ownName(row)"
              @click="rows.splice(index, 1)"
            />
          </template>
          <span v-else>{{ t(`facets.shows.${row.show}`) }} {{ row.name && `→ ${row.name}` }}</span>
        </FieldGroup>
      </li>
    </ol>
    <template v-if="canEdit">
      <SelectField
        :model-value="0"
        :label="t('facets.add')"
        :options="addable"
        @update:model-value="rows.push(toRow({ attrId: $event }))"
      />
      <ErrorAlert :message="errorMessage" />
      <div class="row">
        <ElButton type="primary" native-type="submit" :loading="busy">{{ t('forms.save') }}</ElButton>
        <span class="note" role="status">{{ isDirty ? t('facets.unsaved') : '' }}</span>
      </div>
    </template>
  </form>
</template>

<style scoped>
li {
  padding: 6px 0;
  border-top: var(--hairline);
}

b {
  flex: 1 1 100%;
}

.new-name {
  flex: 1 1 100px;
}
</style>
