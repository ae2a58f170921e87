<script setup lang="ts">
/** A small native number input that shows `value`. What is being typed survives a reload of the list around it. */
import { ref, watch } from 'vue';

const { value } = defineProps<{ value: number | undefined }>();

const draft = ref<number | string>();
watch(
  () => value,
  () => (draft.value = value),
  { immediate: true },
);
</script>

<template>
  <input v-model="draft" class="native-input" type="number" />
</template>
