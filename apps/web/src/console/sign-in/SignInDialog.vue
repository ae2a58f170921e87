<script setup lang="ts">
/** Signs in again over the page, so that whatever has been typed there stays. */
import { ElButton, ElDialog } from 'element-plus';
import { useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useSignOut } from '../navigation/use-sign-out';
import SignInForm from './SignInForm.vue';

const { t } = useI18n();
const signOut = useSignOut();
const content = useTemplateRef<HTMLElement>('content');

function focusPassword(): void {
  // Wait a frame, because the dialog first moves focus to itself.
  requestAnimationFrame(() => {
    if (!content.value?.contains(document.activeElement))
      content.value?.querySelector<HTMLElement>('[type=password]')?.focus();
  });
}
</script>

<template>
  <ElDialog
    model-value
    :title="t('signIn.expired')"
    width="min(400px, 100vw - 16px)"
    align-center
    append-to-body
    :show-close="false"
    :close-on-click-modal="false"
    :close-on-press-escape="false"
    @open-auto-focus="focusPassword"
  >
    <div ref="content" class="stack">
      <p>{{ t('signIn.carryOn') }}</p>
      <SignInForm />
      <ElButton text @click="signOut">{{ t('layout.signOut') }}</ElButton>
    </div>
  </ElDialog>
</template>
