<script setup lang="ts">
import { ElPagination } from 'element-plus';

defineProps<{ page: number; size: number; total: number; small?: boolean }>();
defineEmits<{ turn: [page: number] }>();
</script>

<template>
  <ElPagination
    v-if="total > size"
    class="turner"
    layout="prev, pager, next"
    :current-page="page"
    :page-size="size"
    :total
    :pager-count="5"
    :size="small ? 'small' : 'default'"
    @update:current-page="$emit('turn', $event)"
  />
</template>

<style scoped>
.turner {
  justify-content: center;
  white-space: nowrap;
}
</style>
