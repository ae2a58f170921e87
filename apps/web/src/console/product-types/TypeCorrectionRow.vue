<script setup lang="ts">
/** One product whose type was corrected, with a link to it and a button that undoes the correction. */
import type { Spu, TypeCorrection } from '@huojia/contracts';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import DeletableListItem from '../lists/DeletableListItem.vue';
import { staffRequest } from '../session/session';
import { useTypeLabel } from './use-type-label';

const { correction } = defineProps<{ correction: TypeCorrection }>();
defineEmits<{ remove: [] }>();
const typeLabel = useTypeLabel();

// The name is optional: the correction of a deleted product can still be removed by its id.
const spu = useAsyncData(
  () => correction.spuId,
  (id, signal) => staffRequest<Spu | null>(`product/getSpuById/${id}`, { signal }),
);
const name = computed((): string => spu.data.value?.spuName ?? `SPU ${correction.spuId}`);
</script>

<template>
  <DeletableListItem :name @remove="$emit('remove')">
    <RouterLink :to="{ name: 'spus', query: { id: correction.spuId } }">{{ name }}</RouterLink>
    <p class="note">
      <b>{{ typeLabel({ id: correction.typeId, label: correction.label }) }}</b> · SPU {{ correction.spuId }}
    </p>
  </DeletableListItem>
</template>
