<script setup lang="ts">
/** The console's root component. It sets the document title and Element Plus's locale. */
import { ElConfigProvider } from 'element-plus';
import en from 'element-plus/es/locale/lang/en';
import zh from 'element-plus/es/locale/lang/zh-cn';
import { watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterView, useRoute } from 'vue-router';
import { hasExpired } from './session/session';
import SignInDialog from './sign-in/SignInDialog.vue';

const { t, locale } = useI18n();
const route = useRoute();

watchEffect(() => {
  const titlePrefix = typeof route.name === 'string' ? `${t(`${route.name}.title`)} · ` : '';
  document.title = titlePrefix + t('layout.name');
});
</script>

<template>
  <ElConfigProvider :locale="locale === 'zh' ? zh : en">
    <RouterView />
    <SignInDialog v-if="hasExpired" />
  </ElConfigProvider>
</template>
