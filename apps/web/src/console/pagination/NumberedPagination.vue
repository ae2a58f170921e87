<script setup lang="ts">
/** Page numbers, which are hidden when everything fits on one page. */
import { ElPagination } from 'element-plus';

defineProps<{ page: number; size: number; total: number; small?: boolean }>();
defineEmits<{ change: [page: number] }>();
</script>

<template>
  <ElPagination
    v-if="total > size"
    class="pagination"
    layout="prev, pager, next"
    :current-page="page"
    :page-size="size"
    :total
    :pager-count="5"
    :size="small ? 'small' : 'default'"
    @update:current-page="$emit('change', $event)"
  />
</template>

<style scoped>
.pagination {
  justify-content: center;
  white-space: nowrap;
}
</style>
