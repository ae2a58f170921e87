<script setup lang="ts">
/** Creates or edits one of the home page's banners. */
import type { Banner, Collection } from '@huojia/contracts';
import { computed, reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import SelectField from '../forms/SelectField.vue';
import TextField from '../forms/TextField.vue';
import PeriodFields from '../periods/PeriodFields.vue';
import { toPeriod, toPeriodDraft } from '../periods/period-draft';
import LinkedPictureField from '../pictures/LinkedPictureField.vue';
import { saveRecord } from '../session/save-record';

const { banner, collections } = defineProps<{ banner?: Banner; collections: Collection[] }>();
const { t } = useI18n();

const draft = reactive({
  collectionId: banner?.collectionId ?? 0,
  title: banner?.title ?? '',
  imageUrl: banner?.imageUrl ?? '',
  position: String(banner?.position ?? 0),
  period: toPeriodDraft(banner),
});
const collection = computed((): Collection | undefined =>
  collections.find(({ id }) => id === draft.collectionId),
);

function save(): Promise<unknown> {
  const { period, ...fields } = draft;
  return saveRecord('list/banners', banner?.id, { ...fields, ...toPeriod(period) });
}
</script>

<template>
  <FormDialog
    :title="t(banner ? 'banners.edit' : 'banners.create')"
    :submit="save"
    :incomplete="!collection"
    :width="640"
  >
    <TextField v-model="draft.title" :label="t('collections.heading')" :placeholder="collection?.title" />
    <div class="field-grid">
      <SelectField
        v-model="draft.collectionId"
        :label="t('banners.collection')"
        :options="collections.map(({ id, title }) => ({ id, name: title }))"
      />
      <TextField
        v-model="draft.position"
        :label="t('banners.position')"
        :hint="t('banners.positionHint')"
        type="number"
        min="0"
        max="1000"
      />
    </div>
    <LinkedPictureField v-model="draft.imageUrl" :label="t('collections.picture')" />
    <PeriodFields v-model="draft.period" />
    <p class="note">{{ t('banners.defaults') }}</p>
  </FormDialog>
</template>
