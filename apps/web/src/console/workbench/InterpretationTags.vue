<script setup lang="ts">
/** What a query was understood to mean. An editor can switch off each name that the taxonomy supplied. */
import type { Interpretation } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { canEdit } from '../session/role';

defineProps<{ interpretation: Interpretation[]; builtInNames: string[] }>();
defineEmits<{ ignore: [name: string] }>();
const { t } = useI18n();
</script>

<template>
  <div class="row" role="group" :aria-label="t('workbench.interpretation')">
    <span class="note">{{ t('workbench.interpretation') }}</span>
    <p v-for="(entry, index) in interpretation" :key="`${index} ${entry.text}`" class="row">
      <span>
        <span class="note">{{ t(`workbench.interpretationTypes.${entry.type}`) }}</span>
        {{ entry.text && entry.text !== entry.label ? `${entry.text} → ${entry.label}` : entry.label }}
      </span>
      <ElButton
        v-if="canEdit && builtInNames.includes(entry.text)"
        size="small"
        round
        :aria-label="`${t('workbench.ignoreName')}: ${entry.text}`"
        :title="t('workbench.ignoreNameHint', { name: entry.text })"
        @click="$emit('ignore', entry.text)"
        >{{ t('workbench.ignoreName') }}</ElButton
      >
    </p>
  </div>
</template>

<style scoped>
p {
  min-height: 32px;
  padding: 4px 12px;
  border-radius: 16px;
  background: var(--page-background);
}

p:has(button) {
  padding-right: 4px;
}
</style>
