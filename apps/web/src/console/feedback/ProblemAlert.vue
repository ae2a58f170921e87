<script setup lang="ts">
import { ElAlert } from 'element-plus';

defineProps<{ problem: string | undefined }>();
</script>

<template>
  <ElAlert v-if="problem" type="error" :title="problem" :closable="false" show-icon />
</template>
