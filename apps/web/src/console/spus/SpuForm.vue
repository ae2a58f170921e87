<script setup lang="ts">
import type { Saved, Spu } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { computed, ref, shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import ProblemAlert from '../feedback/ProblemAlert.vue';
import { acknowledge } from '../feedback/use-save';
import { changedFields } from '../forms/changed-fields';
import type { Choice } from '../forms/choice';
import ChoiceField from '../forms/ChoiceField.vue';
import TextField from '../forms/TextField.vue';
import { useAttempt } from '../forms/use-attempt';
import { useLeaveWarning } from '../forms/use-leave-warning';
import GalleryField from '../pictures/GalleryField.vue';
import { uploadsUnderWay } from '../pictures/use-upload';
import { staffCall } from '../session/session';
import type { Places } from './places';
import SaleAttributesField from './SaleAttributesField.vue';
import { bodyOfSpu, draftOfSpu } from './spu-draft';

const { spu, places, usualCategory } = defineProps<{
  spu: Spu | null;
  places: Places;
  /** For a new one: that which the list was filtered by. */
  usualCategory: number;
}>();
const emit = defineEmits<{ saved: [id: number] }>();
const { t } = useI18n();
const { busy, problem, attempt } = useAttempt();

const draft = ref(draftOfSpu(spu, usualCategory));
const stored = shallowRef(bodyOfSpu(draft.value));
watch(
  () => spu,
  () => {
    draft.value = draftOfSpu(spu, usualCategory);
    stored.value = bodyOfSpu(draft.value);
  },
);

const brands = computed((): Choice[] => [{ id: 0, name: t('forms.none') }, ...places.brands]);
const changes = computed((): object => changedFields(stored.value, bodyOfSpu(draft.value)));
const isUnsaved = computed((): boolean => Object.keys(changes.value).length > 0);
useLeaveWarning(() => (isUnsaved.value ? t('spus.unsaved') : undefined));

async function save(): Promise<void> {
  if (!draft.value.category3Id) {
    problem.value = t('spus.categoryNeeded');
    return;
  }
  await attempt(async () => {
    const body = bodyOfSpu(draft.value);
    const { id } = await (spu
      ? staffCall<Saved>('product/updateSpuInfo', { body: { id: spu.id, ...changes.value } })
      : staffCall<Saved>('product/saveSpuInfo', { body }));
    stored.value = body;
    acknowledge(t('feedback.saved'));
    emit('saved', id);
  });
}
</script>

<template>
  <form class="card stack" :aria-label="t('spus.details')" @submit.prevent="save">
    <h2>{{ spu?.spuName ?? t('spus.create') }}</h2>
    <div class="field-grid">
      <TextField v-model="draft.spuName" :label="t('forms.name')" required />
      <ChoiceField v-model="draft.category3Id" :label="t('spus.category')" :choices="places.categories" />
      <ChoiceField v-model="draft.tmId" :label="t('spus.brand')" :choices="brands" />
    </div>
    <TextField v-model="draft.description" :label="t('spus.description')" type="textarea" :rows="3" />
    <div class="field-grid">
      <GalleryField v-model="draft.spuImageList" :label="t('spus.pictures')" />
      <GalleryField v-model="draft.spuPosterList" :label="t('spus.posters')" />
    </div>
    <SaleAttributesField v-model="draft.saleAttributes" />
    <ProblemAlert :problem />
    <div class="row">
      <ElButton type="primary" native-type="submit" :loading="busy" :disabled="uploadsUnderWay > 0">{{
        t('forms.save')
      }}</ElButton>
      <span class="note" role="status">{{ isUnsaved ? t('spus.unsaved') : '' }}</span>
    </div>
  </form>
</template>
