<script setup lang="ts">
/** Creates or edits a collection: its page, the search that fills it, and its period. */
import type { Collection } from '@huojia/contracts';
import { computed, reactive, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import ShortSelect from '../forms/ShortSelect.vue';
import TextField from '../forms/TextField.vue';
import type { SelectOption } from '../forms/select-option';
import PeriodFields from '../periods/PeriodFields.vue';
import { toPeriod, toPeriodDraft } from '../periods/period-draft';
import LinkedPictureField from '../pictures/LinkedPictureField.vue';
import SearchFields from '../saved-search/SearchFields.vue';
import { RELEVANCE_ORDER, toSavedSearch, toSearchDraft } from '../saved-search/search-draft';
import { saveRecord } from '../session/save-record';
import { collectionPath } from './collections-api';

const ORDERS: Record<string, string> = {
  [RELEVANCE_ORDER]: 'best',
  '2:asc': 'cheapest',
  '2:desc': 'dearest',
  '3:desc': 'newest',
  '4:desc': 'views',
  '5:desc': 'sales',
  '6:desc': 'reviews',
};
const SLUG_PATTERN = String.raw`[\p{L}\p{N}_\-]+`;

const { collection } = defineProps<{ collection?: Collection }>();
const { t } = useI18n();

const draft = reactive({
  title: collection?.title ?? '',
  slug: collection?.slug ?? '',
  description: collection?.description ?? '',
  imageUrl: collection?.imageUrl ?? '',
  search: toSearchDraft(collection?.search),
  period: toPeriodDraft(collection),
});

const toSlug = (title: string): string => (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join('-');

// The address follows the title until it is edited. A saved address never follows, because links to it would break.
watch(
  () => draft.title,
  (title, previous) => {
    if (!collection && draft.slug === toSlug(previous)) draft.slug = toSlug(title);
  },
);

const savedOrder = draft.search.order;
const orders = computed((): SelectOption<string>[] =>
  Object.entries({ [savedOrder]: 'asSaved', ...ORDERS }).map(([id, name]) => ({
    id,
    name: t(`collections.orders.${name}`),
  })),
);

function save(): Promise<unknown> {
  const { search, period, ...page } = draft;
  const body = { ...page, search: toSavedSearch(search), ...toPeriod(period) };
  return saveRecord('list/collections', collection?.id, body);
}
</script>

<template>
  <FormDialog :title="t(collection ? 'collections.edit' : 'collections.create')" :submit="save" :width="720">
    <div class="field-grid">
      <TextField v-model="draft.title" :label="t('collections.heading')" required />
      <TextField
        v-model="draft.slug"
        :label="t('collections.slug')"
        :hint="t('collections.slugHint', { path: collectionPath(draft.slug.toLowerCase()) })"
        :pattern="SLUG_PATTERN"
        maxlength="100"
        required
      />
    </div>
    <TextField v-model="draft.description" :label="t('collections.description')" maxlength="1000" />
    <LinkedPictureField v-model="draft.imageUrl" :label="t('collections.picture')" />
    <PeriodFields v-model="draft.period" />
    <fieldset class="stack">
      <legend>
        <b>{{ t('collections.goods') }}</b>
      </legend>
      <SearchFields v-model="draft.search" unit="products" />
      <ShortSelect v-model="draft.search.order" :label="t('collections.order')" :options="orders" />
    </fieldset>
  </FormDialog>
</template>
