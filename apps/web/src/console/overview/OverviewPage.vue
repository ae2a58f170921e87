<script setup lang="ts">
/** The console's first page. It only reads reports and lists, so it adds nothing to the search analytics. */
import MissedQueriesCard from './MissedQueriesCard.vue';
import RunningSalesCard from './RunningSalesCard.vue';
import SearchesCard from './SearchesCard.vue';
import SoldOutCard from './SoldOutCard.vue';
import SyncCard from './SyncCard.vue';
</script>

<template>
  <div class="cards">
    <SearchesCard />
    <MissedQueriesCard />
    <SoldOutCard />
    <RunningSalesCard />
    <SyncCard class="wide" />
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px;
}

.wide {
  grid-column: 1 / -1;
}

@media (width < 720px) {
  .cards {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
