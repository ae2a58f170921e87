<script setup lang="ts">
/** The depth of each message queue, with buttons to replay or discard its dead letters. */
import type { QueueDepth } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { canEdit } from '../session/role';

defineProps<{ queues: QueueDepth[] }>();
defineEmits<{ replay: [name: string]; discard: [queue: QueueDepth] }>();
const { t, n } = useI18n();
</script>

<template>
  <table class="data-table">
    <thead>
      <tr>
        <th>{{ t('sync.queue') }}</th>
        <th class="number">{{ t('sync.waiting') }}</th>
        <th class="number">{{ t('sync.dead') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ name, waiting, dead } in queues" :key="name">
        <th scope="row">
          <div class="row">
            {{ name }}
            <span v-if="canEdit && dead > 0">
              <ElButton size="small" @click="$emit('replay', name)">{{ t('sync.replay') }}</ElButton>
              <ElButton size="small" @click="$emit('discard', { name, waiting, dead })">{{
                t('sync.discard')
              }}</ElButton>
            </span>
          </div>
        </th>
        <td class="number">{{ n(waiting) }}</td>
        <td class="number" :class="{ 'has-dead-letters': dead > 0 }">{{ n(dead) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
/* Narrow number columns leave room for the longest queue name on a phone. */
.data-table thead th.number {
  white-space: normal;
  overflow-wrap: normal;
}

td.has-dead-letters {
  color: var(--el-color-danger);
  font-weight: 600;
}
</style>
