<script setup lang="ts">
import { ElButton } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Language } from '../../language/create-translations';

const { locale } = useI18n();
const other = computed((): Language => (locale.value === 'zh' ? 'en' : 'zh'));
</script>

<template>
  <ElButton text :lang="other" @click="locale = other">{{ other === 'en' ? 'English' : '中文' }}</ElButton>
</template>
