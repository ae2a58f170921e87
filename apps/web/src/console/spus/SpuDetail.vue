<script setup lang="ts">
/** One SPU, as a form or a read-only summary, followed by its variants. */
import type { Spu } from '@huojia/contracts';
import { onMounted, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, useRoute, useRouter } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import VariantList from '../variants/VariantList.vue';
import SpuForm from './SpuForm.vue';
import SpuSummary from './SpuSummary.vue';
import type { SpuLookups } from './spu-lookups';

const { spuId } = defineProps<{
  /** Absent when creating an SPU. */
  spuId?: number;
  lookups: SpuLookups;
}>();
const { t } = useI18n();
const route = useRoute();
const router = useRouter();

const spu = useAsyncData(
  () => spuId,
  async (id, signal) => (id ? staffRequest<Spu>(`product/getSpuById/${id}`, { signal }) : null),
);

function onSaved(id: number): void {
  if (spuId) spu.reload();
  else void router.replace({ query: { ...route.query, id } });
}

// The link that opened this view is no longer on the page, so keyboard focus needs a new target.
const top = useTemplateRef<HTMLElement>('top');
onMounted(() => top.value?.focus({ preventScroll: true }));
</script>

<template>
  <div class="stack">
    <p ref="top" tabindex="-1">
      <RouterLink :to="{ query: { ...route.query, id: undefined } }" aria-current-value="false"
        >← {{ t('spus.back') }}</RouterLink
      >
    </p>
    <AsyncContent v-slot="{ data }" :source="spu">
      <SpuForm
        v-if="canEdit"
        :spu="data"
        :lookups
        :default-category-id="Number(route.query.category) || 0"
        @saved="onSaved"
      />
      <SpuSummary v-else-if="data" :spu="data" :lookups />
      <VariantList v-if="data" :spu="data" :id-path-of="lookups.idPathOf" />
    </AsyncContent>
  </div>
</template>

<style scoped>
p {
  outline: none;
}
</style>
