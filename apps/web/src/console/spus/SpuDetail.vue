<script setup lang="ts">
import type { Spu } from '@huojia/contracts';
import { onMounted, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, useRoute, useRouter } from 'vue-router';
import { useLatest } from '../../api/use-latest';
import LoadState from '../feedback/LoadState.vue';
import { canEdit } from '../session/role';
import { staffCall } from '../session/session';
import VariantList from '../variants/VariantList.vue';
import type { Places } from './places';
import SpuForm from './SpuForm.vue';
import SpuSummary from './SpuSummary.vue';

const { spuId } = defineProps<{
  /** Absent for a new one. */
  spuId?: number;
  places: Places;
}>();
const { t } = useI18n();
const route = useRoute();
const router = useRouter();

const spu = useLatest(
  () => spuId,
  async (id, signal) => (id ? staffCall<Spu>(`product/getSpuById/${id}`, { signal }) : null),
);

function showSaved(id: number): void {
  if (spuId) spu.reload();
  else void router.replace({ query: { ...route.query, id } });
}

// The link that led here is gone, and the keyboard's focus with it.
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
    <LoadState v-slot="{ data }" :of="spu">
      <SpuForm
        v-if="canEdit"
        :spu="data"
        :places
        :usual-category="Number(route.query.category) || 0"
        @saved="showSaved"
      />
      <SpuSummary v-else-if="data" :spu="data" :places />
      <VariantList v-if="data" :spu="data" :lineage-of="places.lineageOf" />
    </LoadState>
  </div>
</template>

<style scoped>
p {
  outline: none;
}
</style>
