<script setup lang="ts">
/** Creates or edits a collection: its page, the search that fills it, and its period. */
import type { Collection } from '@huojia/contracts';
import { computed, reactive, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import FormDialog from '../dialogs/FormDialog.vue';
import FieldGroup from '../forms/FieldGroup.vue';
import ShortSelect from '../forms/ShortSelect.vue';
import TextField from '../forms/TextField.vue';
import type { SelectOption } from '../forms/select-option';
import { useConfirmSubmit } from '../forms/use-confirm-submit';
import { useStaleCheck, type FieldSummaries } from '../forms/use-stale-check';
import PeriodFields from '../periods/PeriodFields.vue';
import { toPeriod } from '../periods/period-draft';
import { usePeriodLabel } from '../periods/use-period-label';
import { usePeriodWarnings } from '../periods/use-period-warnings';
import LinkedPictureField from '../pictures/LinkedPictureField.vue';
import SearchFields from '../saved-search/SearchFields.vue';
import { RELEVANCE_ORDER } from '../saved-search/search-draft';
import { fetchRecord, saveRecord } from '../session/records';
import { toCollectionBody, toCollectionDraft, type CollectionDraft } from './collection-draft';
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
const checkStale = useStaleCheck();
const confirmSubmit = useConfirmSubmit();
const { pastEnd } = usePeriodWarnings();
const periodLabel = usePeriodLabel();

const original = toCollectionDraft(collection);
const draft = reactive(toCollectionDraft(collection));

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

const summarise = (current: CollectionDraft): FieldSummaries<CollectionDraft> => ({
  title: [t('collections.heading'), current.title],
  slug: [t('collections.slug'), current.slug],
  description: [t('collections.description'), current.description],
  imageUrl: [t('collections.picture')],
  search: [t('collections.goods')],
  period: [t('periods.period'), periodLabel(toPeriod(current.period))],
});

async function mergeWithStored(id: number): Promise<CollectionDraft> {
  const stored = await fetchRecord<Collection>('list/collections', id);
  return checkStale({ original, edited: draft, current: stored && toCollectionDraft(stored) }, summarise);
}

async function save(headers: IdempotencyHeaders): Promise<void> {
  const isMoved = collection !== undefined && draft.slug.toLowerCase() !== original.slug;
  await confirmSubmit([
    isMoved && t('collections.slugChanged', { path: collectionPath(original.slug) }),
    pastEnd(draft.period.end, original.period.end),
  ]);
  const merged = collection ? await mergeWithStored(collection.id) : draft;
  await saveRecord('list/collections', collection?.id, toCollectionBody(merged), headers);
}
</script>

<template>
  <FormDialog
    :title="t(collection ? 'collections.edit' : 'collections.create')"
    :submit="save"
    :draft
    :width="720"
  >
    <div class="field-grid">
      <TextField v-model="draft.title" field="title" :label="t('collections.heading')" required />
      <TextField
        v-model="draft.slug"
        field="slug"
        :label="t('collections.slug')"
        :hint="t('collections.slugHint', { path: collectionPath(draft.slug.toLowerCase()) })"
        :pattern="SLUG_PATTERN"
        maxlength="100"
        required
      />
    </div>
    <TextField
      v-model="draft.description"
      field="description"
      :label="t('collections.description')"
      maxlength="1000"
    />
    <FieldGroup field="imageUrl">
      <LinkedPictureField v-model="draft.imageUrl" :label="t('collections.picture')" />
    </FieldGroup>
    <PeriodFields v-model="draft.period" />
    <FieldGroup class="stack" field="search">
      <legend>
        <b>{{ t('collections.goods') }}</b>
      </legend>
      <SearchFields v-model="draft.search" unit="products" />
      <ShortSelect v-model="draft.search.order" :label="t('collections.order')" :options="orders" />
    </FieldGroup>
  </FormDialog>
</template>
