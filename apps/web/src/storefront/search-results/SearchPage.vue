<script setup lang="ts">
/** The /search page: results for a keyword, a category or a tag. */
import type { SearchState } from '../search/search-state';
import SearchListing from './SearchListing.vue';

defineProps<{ state: SearchState }>();
</script>

<template>
  <SearchListing :state />
</template>
