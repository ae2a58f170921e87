<script setup lang="ts">
/** The staff sign-in form. Once sign-ins are rate-limited, it also asks for a captcha, which bypasses the limit. */
import type { CaptchaAnswer } from '@huojia/contracts';
import { ElAlert, ElButton, ElInput } from 'element-plus';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useMutation } from '../../api/use-mutation';
import { session, signIn } from '../session/session';
import SignInCaptcha from './SignInCaptcha.vue';

const WRONG_CAPTCHA = 217;
const RATE_LIMITED = 429;

const { t } = useI18n();
const username = ref(session.value?.username ?? '');
const password = ref('');
const { busy, error, errorCount, run } = useMutation();
const needsCaptcha = ref(false);
const captcha = ref<CaptchaAnswer>({});

const errorMessage = computed((): string | undefined => {
  if (!error.value) return undefined;
  const { code, message, isOutage } = error.value;
  if (code === RATE_LIMITED) return t('signIn.limited', { seconds: /\d+/.exec(message)?.[0] ?? 60 });
  if (code === WRONG_CAPTCHA) return t('signIn.wrongCaptcha');
  return t(isOutage ? 'signIn.outage' : 'signIn.wrong');
});

watch(error, (latest) => {
  if (latest?.code === RATE_LIMITED) needsCaptcha.value = true;
});

const submit = (): Promise<void> => run(() => signIn(username.value.trim(), password.value, captcha.value));
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <ElAlert v-if="errorMessage" type="error" :title="errorMessage" :closable="false" show-icon />
    <label>
      {{ t('signIn.username') }}
      <ElInput
        v-model="username"
        size="large"
        name="username"
        autocomplete="username"
        autocapitalize="none"
        required
      />
    </label>
    <label>
      {{ t('signIn.password') }}
      <ElInput
        v-model="password"
        size="large"
        name="password"
        type="password"
        autocomplete="current-password"
        required
      />
    </label>
    <SignInCaptcha v-if="needsCaptcha" v-model="captcha" :error-count />
    <ElButton type="primary" size="large" native-type="submit" :loading="busy">{{
      t('signIn.title')
    }}</ElButton>
  </form>
</template>

<style scoped>
label {
  display: grid;
  gap: 6px;
}
</style>
