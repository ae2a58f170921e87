<script setup lang="ts">
import { ElAlert } from 'element-plus';

defineProps<{ message: string | undefined }>();
</script>

<template>
  <ElAlert v-if="message" type="error" :title="message" :closable="false" show-icon />
</template>
