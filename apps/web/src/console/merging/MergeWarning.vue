<script setup lang="ts">
/** Warns that a merge deletes its sources and cannot be undone. */
import { ElAlert } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { SelectOption } from '../forms/select-option';

const { sources } = defineProps<{ sources: readonly SelectOption[]; target: SelectOption }>();
const { t } = useI18n();
const names = computed((): string => sources.map(({ name }) => `“${name}”`).join(t('layout.comma')));
</script>

<template>
  <ElAlert
    type="warning"
    :title="t('merging.warning', { sources: names, target: target.name })"
    :closable="false"
    show-icon
  />
</template>
