<script setup lang="ts">
import { canEdit } from '../session/role';
import ExportCard from './ExportCard.vue';
import ImportCard from './ImportCard.vue';
</script>

<template>
  <ImportCard v-if="canEdit" />
  <ExportCard />
</template>
