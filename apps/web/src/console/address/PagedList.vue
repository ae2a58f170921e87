<script setup lang="ts">
import type { Page } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import PageTurner from './PageTurner.vue';
import { useAddress } from './use-address';

defineProps<{ page: Page<unknown>; nothing: string }>();
const { t, n } = useI18n();
const address = useAddress();
</script>

<template>
  <p class="note" role="status">{{ t('controls.count', { total: n(page.total) }, page.total) }}</p>
  <template v-if="page.records.length > 0">
    <ul class="entries">
      <slot />
    </ul>
    <PageTurner
      :page="page.current"
      :size="page.size"
      :total="page.total"
      @turn="address.change({ page: $event })"
    />
  </template>
  <p v-else-if="page.total > 0" class="nothing">
    <ElButton @click="address.change({})">{{ t('forms.firstPage') }}</ElButton>
  </p>
  <p v-else class="nothing">{{ nothing }}</p>
</template>
