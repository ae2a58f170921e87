<script setup lang="ts">
import { ElConfigProvider } from 'element-plus';
import en from 'element-plus/es/locale/lang/en';
import zh from 'element-plus/es/locale/lang/zh-cn';
import { watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterView, useRoute } from 'vue-router';

const { t, locale } = useI18n();
const route = useRoute();

watchEffect(() => {
  const page = typeof route.name === 'string' ? `${t(`${route.name}.title`)} · ` : '';
  document.title = page + t('shell.name');
});
</script>

<template>
  <ElConfigProvider :locale="locale === 'zh' ? zh : en">
    <RouterView />
  </ElConfigProvider>
</template>
