<script setup lang="ts">
import type { Trademark } from '@huojia/contracts';
import { useLatest } from '../../api/use-latest';
import LoadState from '../feedback/LoadState.vue';
import { mergeBrands } from '../merging/merge';
import MergeIntoDialog from '../merging/MergeIntoDialog.vue';
import { readBrands } from './read-brands';

defineProps<{ brand: Trademark }>();
const brands = useLatest(
  () => null,
  (_, signal) => readBrands(signal),
);
</script>

<template>
  <MergeIntoDialog
    :from="{ id: brand.id, name: brand.tmName }"
    :among="brands.data.value ?? []"
    :merge="mergeBrands"
  >
    <LoadState v-if="brands.failure.value" :of="brands" />
  </MergeIntoDialog>
</template>
