<script setup lang="ts">
/** Merges a brand into another one that the user selects. */
import type { Trademark } from '@huojia/contracts';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import MergeIntoDialog from '../merging/MergeIntoDialog.vue';
import { mergeBrands } from '../merging/merge-api';
import { fetchBrands } from './brands-api';

defineProps<{ brand: Trademark }>();
const brands = useAsyncData(fetchBrands);
</script>

<template>
  <MergeIntoDialog
    :from="{ id: brand.id, name: brand.tmName }"
    :candidates="brands.data.value ?? []"
    :merge="mergeBrands"
  >
    <AsyncContent v-if="brands.error.value" :source="brands" />
  </MergeIntoDialog>
</template>
