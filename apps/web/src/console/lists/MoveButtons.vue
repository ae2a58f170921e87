<script setup lang="ts">
/** Buttons that move a row up or down its list. `target` names the row in their accessible labels. */
import { ArrowDown, ArrowUp } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';

defineProps<{ target: string; isFirst: boolean; isLast: boolean }>();
defineEmits<{ move: [offset: -1 | 1] }>();
const { t } = useI18n();
</script>

<template>
  <ElButton
    size="small"
    :icon="ArrowUp"
    :aria-label="`${t('lists.moveUp')}: ${target}`"
    :disabled="isFirst"
    @click="$emit('move', -1)"
  />
  <ElButton
    size="small"
    :icon="ArrowDown"
    :aria-label="`${t('lists.moveDown')}: ${target}`"
    :disabled="isLast"
    @click="$emit('move', 1)"
  />
</template>
