<script setup lang="ts">
/** Creates or edits an SPU, and warns before the user leaves with unsaved changes. */
import type { Saved, Spu } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { computed, ref, shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import { showSuccessToast } from '../feedback/toast';
import SelectField from '../forms/SelectField.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import type { SelectOption } from '../forms/select-option';
import { useFormSubmit } from '../forms/use-form-submit';
import { useLeaveWarning } from '../navigation/use-leave-warning';
import GalleryField from '../pictures/GalleryField.vue';
import { pendingUploadCount } from '../pictures/use-upload';
import { staffRequest } from '../session/session';
import SaleAttributesField from './SaleAttributesField.vue';
import { toSpuBody, toSpuDraft } from './spu-draft';
import type { SpuLookups } from './spu-lookups';

const { spu, lookups, defaultCategoryId } = defineProps<{
  spu: Spu | null;
  lookups: SpuLookups;
  /** The category to preselect for a new SPU: the one that the list was filtered by. */
  defaultCategoryId: number;
}>();
const emit = defineEmits<{ saved: [id: number] }>();
const { t } = useI18n();
const { busy, errorMessage, showError, trySubmit } = useFormSubmit();

const draft = ref(toSpuDraft(spu, defaultCategoryId));
const original = shallowRef(toSpuBody(draft.value));
watch(
  () => spu,
  () => {
    draft.value = toSpuDraft(spu, defaultCategoryId);
    original.value = toSpuBody(draft.value);
  },
);

const brands = computed((): SelectOption[] => [{ id: 0, name: t('forms.none') }, ...lookups.brands]);
const changes = computed((): object => changedFields(original.value, toSpuBody(draft.value)));
const isDirty = computed((): boolean => Object.keys(changes.value).length > 0);
useLeaveWarning(() => (isDirty.value ? t('spus.unsaved') : undefined));

async function save(): Promise<void> {
  if (!draft.value.category3Id) {
    showError(t('spus.categoryNeeded'));
    return;
  }
  await trySubmit(async () => {
    const body = toSpuBody(draft.value);
    const { id } = await (spu
      ? staffRequest<Saved>('product/updateSpuInfo', { body: { id: spu.id, ...changes.value } })
      : staffRequest<Saved>('product/saveSpuInfo', { body }));
    original.value = body;
    showSuccessToast(t('feedback.saved'));
    emit('saved', id);
  });
}
</script>

<template>
  <form class="card stack" :aria-label="t('spus.details')" @submit.prevent="save">
    <h2>{{ spu?.spuName ?? t('spus.create') }}</h2>
    <div class="field-grid">
      <TextField v-model="draft.spuName" :label="t('forms.name')" required />
      <SelectField v-model="draft.category3Id" :label="t('spus.category')" :options="lookups.categories" />
      <SelectField v-model="draft.tmId" :label="t('spus.brand')" :options="brands" />
    </div>
    <TextField v-model="draft.description" :label="t('spus.description')" type="textarea" :rows="3" />
    <div class="field-grid">
      <GalleryField v-model="draft.spuImageList" :label="t('spus.pictures')" />
      <GalleryField v-model="draft.spuPosterList" :label="t('spus.posters')" />
    </div>
    <SaleAttributesField v-model="draft.saleAttributes" />
    <ErrorAlert :message="errorMessage" />
    <div class="row">
      <ElButton type="primary" native-type="submit" :loading="busy" :disabled="pendingUploadCount > 0">{{
        t('forms.save')
      }}</ElButton>
      <span class="note" role="status">{{ isDirty ? t('spus.unsaved') : '' }}</span>
    </div>
  </form>
</template>
