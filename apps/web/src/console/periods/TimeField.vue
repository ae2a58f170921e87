<script setup lang="ts">
/** A labelled input for a date and a time, to the second, in the device's time zone. */
import TextField from '../forms/TextField.vue';
import { MAX_LOCAL_TIME } from './local-time';

const { min = '2000-01-02T00:00' } = defineProps<{ label: string; min?: string }>();
const localTime = defineModel<string>({ required: true });
</script>

<template>
  <TextField v-model="localTime" :label type="datetime-local" step="1" :min :max="MAX_LOCAL_TIME" />
</template>
