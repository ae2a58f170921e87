<script setup lang="ts">
/** "Newest" and "Older" buttons for a list that is sorted newest first. The cursor is the `before` query parameter. */
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useQueryParams } from '../navigation/use-query-params';

defineProps<{
  /** Empty on the last page. */
  nextCursor: string | number | null | undefined;
}>();
const { t } = useI18n();
const queryParams = useQueryParams();
</script>

<template>
  <div v-if="nextCursor || queryParams.get('before')" class="row pagination">
    <ElButton :disabled="!queryParams.get('before')" @click="queryParams.update({ before: '' })">{{
      t('history.newest')
    }}</ElButton>
    <ElButton :disabled="!nextCursor" @click="queryParams.update({ before: nextCursor ?? '' })">{{
      t('history.older')
    }}</ElButton>
  </div>
</template>

<style scoped>
.pagination {
  justify-content: center;
}
</style>
