<script setup lang="ts">
/** Shows the list of SPUs, or one SPU when the URL has an `id`. */
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import { useQueryParams } from '../navigation/use-query-params';
import SpuDetail from './SpuDetail.vue';
import SpuList from './SpuList.vue';
import { fetchSpuLookups } from './spu-lookups';

const queryParams = useQueryParams();
const lookups = useAsyncData(fetchSpuLookups);
</script>

<template>
  <AsyncContent v-slot="{ data }" :source="lookups">
    <SpuDetail
      v-if="queryParams.get('id')"
      :key="`${queryParams.get('id')} ${queryParams.get('copy')}`"
      :spu-id="Number(queryParams.get('id')) || undefined"
      :copied-id="Number(queryParams.get('copy')) || undefined"
      :lookups="data"
    />
    <SpuList v-else :lookups="data" />
  </AsyncContent>
</template>
