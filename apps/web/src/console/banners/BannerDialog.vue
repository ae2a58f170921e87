<script setup lang="ts">
/** Creates or edits one of the home page's banners. */
import type { Banner, Collection } from '@huojia/contracts';
import { computed, reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import FormDialog from '../dialogs/FormDialog.vue';
import FieldGroup from '../forms/FieldGroup.vue';
import SelectField from '../forms/SelectField.vue';
import TextField from '../forms/TextField.vue';
import { useConfirmSubmit } from '../forms/use-confirm-submit';
import { useStaleCheck, type FieldSummaries } from '../forms/use-stale-check';
import PeriodFields from '../periods/PeriodFields.vue';
import { toPeriod, toPeriodDraft, type PeriodDraft } from '../periods/period-draft';
import { usePeriodLabel } from '../periods/use-period-label';
import { usePeriodWarnings } from '../periods/use-period-warnings';
import LinkedPictureField from '../pictures/LinkedPictureField.vue';
import { fetchRecord, saveRecord } from '../session/records';

const { banner, collections } = defineProps<{ banner?: Banner; collections: Collection[] }>();
const { t } = useI18n();
const checkStale = useStaleCheck();
const confirmSubmit = useConfirmSubmit();
const { pastEnd } = usePeriodWarnings();
const periodLabel = usePeriodLabel();

interface Draft {
  collectionId: number;
  title: string;
  imageUrl: string;
  position: string;
  period: PeriodDraft;
}

const toDraft = (saved?: Banner): Draft => ({
  collectionId: saved?.collectionId ?? 0,
  title: saved?.title ?? '',
  imageUrl: saved?.imageUrl ?? '',
  position: String(saved?.position ?? 0),
  period: toPeriodDraft(saved),
});
const original = toDraft(banner);
const draft = reactive(toDraft(banner));
const collection = computed((): Collection | undefined =>
  collections.find(({ id }) => id === draft.collectionId),
);

const summarise = ({ collectionId, title, position, period }: Draft): FieldSummaries<Draft> => ({
  collectionId: [t('banners.collection'), collections.find(({ id }) => id === collectionId)?.title],
  title: [t('collections.heading'), title],
  imageUrl: [t('collections.picture')],
  position: [t('banners.position'), position],
  period: [t('periods.period'), periodLabel(toPeriod(period))],
});

async function mergeWithStored(id: number): Promise<Draft> {
  const stored = await fetchRecord<Banner>('list/banners', id);
  return checkStale({ original, edited: draft, current: stored && toDraft(stored) }, summarise);
}

async function save(headers: IdempotencyHeaders): Promise<void> {
  await confirmSubmit([pastEnd(draft.period.end, original.period.end)]);
  const { period, ...fields } = banner ? await mergeWithStored(banner.id) : draft;
  await saveRecord('list/banners', banner?.id, { ...fields, ...toPeriod(period) }, headers);
}
</script>

<template>
  <FormDialog
    :title="t(banner ? 'banners.edit' : 'banners.create')"
    :submit="save"
    :draft
    :incomplete="!collection"
    :width="640"
  >
    <TextField
      v-model="draft.title"
      field="title"
      :label="t('collections.heading')"
      :placeholder="collection?.title"
    />
    <div class="field-grid">
      <SelectField
        v-model="draft.collectionId"
        field="collectionId"
        :label="t('banners.collection')"
        :options="collections.map(({ id, title }) => ({ id, name: title }))"
      />
      <TextField
        v-model="draft.position"
        field="position"
        :label="t('banners.position')"
        :hint="t('banners.positionHint')"
        type="number"
        min="0"
        max="1000"
      />
    </div>
    <FieldGroup field="imageUrl">
      <LinkedPictureField v-model="draft.imageUrl" :label="t('collections.picture')" />
    </FieldGroup>
    <PeriodFields v-model="draft.period" />
    <p class="note">{{ t('banners.defaults') }}</p>
  </FormDialog>
</template>
