<script setup lang="ts">
/** Says that some variants do not show one of the product's fields, and offers to make them. */
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';

defineProps<{ count: number; field: 'name' | 'description' | 'pictures' }>();
defineEmits<{ apply: [] }>();
const { t } = useI18n();
</script>

<template>
  <p v-if="count > 0" class="row note">
    {{ t(`spus.overrides.${field}`, { count }, count) }}
    <ElButton size="small" @click="$emit('apply')">{{ t(`spus.useForAll.${field}`) }}</ElButton>
  </p>
</template>
