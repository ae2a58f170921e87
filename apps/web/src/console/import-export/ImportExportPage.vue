<script setup lang="ts">
/** Imports, undoes and exports catalogue files. Its route and its locale section are named `transfer`. */
import { ref } from 'vue';
import { canEdit } from '../session/role';
import ExportCard from './ExportCard.vue';
import ImportCard from './ImportCard.vue';
import UndoCard from './UndoCard.vue';

const isImporting = ref(false);
/** An undo makes the import's report stale, so this key remounts the import card. */
const undoCount = ref(0);
</script>

<template>
  <template v-if="canEdit">
    <ImportCard :key="undoCount" @importing="isImporting = $event" />
    <UndoCard :is-importing @started="undoCount++" />
  </template>
  <ExportCard />
</template>
