<script setup lang="ts">
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useAddress } from './use-address';

/** For a list that is read newest first. `next` is the `before` of the next page, if there is one. */
defineProps<{ next: string | number | null | undefined }>();
const { t } = useI18n();
const address = useAddress();
</script>

<template>
  <div v-if="next || address.read('before')" class="row turner">
    <ElButton :disabled="!address.read('before')" @click="address.change({ before: '' })">{{
      t('history.newest')
    }}</ElButton>
    <ElButton :disabled="!next" @click="address.change({ before: next ?? '' })">{{
      t('history.older')
    }}</ElButton>
  </div>
</template>

<style scoped>
.turner {
  justify-content: center;
}
</style>
