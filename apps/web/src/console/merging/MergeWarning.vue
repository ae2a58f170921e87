<script setup lang="ts">
import { ElAlert } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Choice } from '../forms/choice';

const { going } = defineProps<{ going: readonly Choice[]; staying: Choice }>();
const { t } = useI18n();
const names = computed((): string => going.map(({ name }) => `“${name}”`).join(t('shell.comma')));
</script>

<template>
  <ElAlert
    type="warning"
    :title="t('merging.warning', { going: names, staying: staying.name })"
    :closable="false"
    show-icon
  />
</template>
