<script setup lang="ts">
import { ref } from 'vue';
import { canEdit } from '../session/role';
import ExportCard from './ExportCard.vue';
import ImportCard from './ImportCard.vue';
import UndoCard from './UndoCard.vue';

const isImporting = ref(false);
/** An undo outdates the import's report, so it starts that card afresh. */
const undoCount = ref(0);
</script>

<template>
  <template v-if="canEdit">
    <ImportCard :key="undoCount" @importing="isImporting = $event" />
    <UndoCard :is-importing @started="undoCount++" />
  </template>
  <ExportCard />
</template>
