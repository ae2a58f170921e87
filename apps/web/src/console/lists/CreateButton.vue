<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';

defineProps<{ label: string }>();
</script>

<template>
  <ElButton type="primary" :icon="Plus">{{ label }}</ElButton>
</template>
