<script setup lang="ts">
/** Shows the list of flash sales, or one sale when the URL has an `id`. */
import { useServerClock } from '../../sales/server-clock';
import { useQueryParams } from '../navigation/use-query-params';
import SaleDetail from './SaleDetail.vue';
import SaleList from './SaleList.vue';

const queryParams = useQueryParams();
useServerClock();
</script>

<template>
  <SaleDetail
    v-if="queryParams.get('id')"
    :key="queryParams.get('id')"
    :sale-id="Number(queryParams.get('id'))"
  />
  <SaleList v-else />
</template>
