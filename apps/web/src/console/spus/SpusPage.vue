<script setup lang="ts">
import { useLatest } from '../../api/use-latest';
import { useAddress } from '../address/use-address';
import LoadState from '../feedback/LoadState.vue';
import { readPlaces } from './places';
import SpuDetail from './SpuDetail.vue';
import SpuList from './SpuList.vue';

const address = useAddress();
const places = useLatest(
  () => null,
  (_, signal) => readPlaces(signal),
);
</script>

<template>
  <LoadState v-slot="{ data }" :of="places">
    <SpuDetail
      v-if="address.read('id')"
      :key="address.read('id')"
      :spu-id="Number(address.read('id')) || undefined"
      :places="data"
    />
    <SpuList v-else :places="data" />
  </LoadState>
</template>
