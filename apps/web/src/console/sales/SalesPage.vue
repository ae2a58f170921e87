<script setup lang="ts">
import { useServerClock } from '../../sales/server-clock';
import { useAddress } from '../address/use-address';
import SaleList from './SaleList.vue';
import SaleWatch from './SaleWatch.vue';

const address = useAddress();
useServerClock();
</script>

<template>
  <SaleWatch v-if="address.read('id')" :key="address.read('id')" :sale-id="Number(address.read('id'))" />
  <SaleList v-else />
</template>
