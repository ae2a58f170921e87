<script setup lang="ts">
import { ElButton } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Locale } from '../../i18n/create-i18n';

const { locale } = useI18n();
const otherLocale = computed((): Locale => (locale.value === 'zh' ? 'en' : 'zh'));
</script>

<template>
  <ElButton text :lang="otherLocale" @click="locale = otherLocale">{{
    otherLocale === 'en' ? 'English' : '中文'
  }}</ElButton>
</template>
