<script setup lang="ts">
import type { CaptchaAnswer } from '@huojia/contracts';
import { ElAlert, ElButton, ElInput } from 'element-plus';
import { computed, ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { CallFailed } from '../../api/call';
import logo from '../../brand/logo.svg';
import LanguageSwitch from '../shell/LanguageSwitch.vue';
import { hasExpired, signIn } from './session';
import SignInCaptcha from './SignInCaptcha.vue';

const WRONG_CAPTCHA = 217;
const RATE_LIMITED = 429;

const { t } = useI18n();
const username = ref('');
const password = ref('');
const busy = ref(false);
const failure = shallowRef<CallFailed>();
const failures = ref(0);
const needsCaptcha = ref(false);
const captcha = ref<CaptchaAnswer>({});

const complaint = computed((): string | undefined => {
  if (!failure.value) return undefined;
  const { code, message, isOutage } = failure.value;
  if (code === RATE_LIMITED) return t('signIn.limited', { seconds: /\d+/.exec(message)?.[0] ?? 60 });
  if (code === WRONG_CAPTCHA) return t('signIn.wrongCaptcha');
  return t(isOutage ? 'signIn.outage' : 'signIn.wrong');
});

async function submit(): Promise<void> {
  if (busy.value) return;
  busy.value = true;
  failure.value = undefined;
  try {
    await signIn(username.value.trim(), password.value, captcha.value);
  } catch (error) {
    if (!(error instanceof CallFailed)) throw error;
    failure.value = error;
    failures.value += 1;
    needsCaptcha.value ||= error.code === RATE_LIMITED;
  } finally {
    busy.value = false;
  }
}
</script>

<template>
  <main>
    <form class="card stack" @submit.prevent="submit">
      <header class="row apart">
        <img :src="logo" alt="" width="44" height="44" />
        <LanguageSwitch />
      </header>
      <div>
        <h1>{{ t('shell.name') }}</h1>
        <p class="note">{{ t('signIn.purpose') }}</p>
      </div>
      <ElAlert v-if="complaint" type="error" :title="complaint" :closable="false" show-icon />
      <ElAlert
        v-else-if="hasExpired"
        type="warning"
        :title="t('signIn.expired')"
        :closable="false"
        show-icon
      />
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
      <SignInCaptcha v-if="needsCaptcha" v-model="captcha" :failures />
      <ElButton type="primary" size="large" native-type="submit" :loading="busy">{{
        t('signIn.title')
      }}</ElButton>
      <a class="note" href="/">← {{ t('shell.storefront') }}</a>
    </form>
  </main>
</template>

<style scoped>
main {
  display: grid;
  min-height: 100dvh;
  padding: 16px;
  place-items: center;
  background: radial-gradient(circle at 50% 0, #fbe3de, var(--page-ground) 65%);
}

form.card {
  width: min(400px, 100%);
  padding: 32px;
  box-shadow: 0 12px 40px #1d212914;
}

label {
  display: grid;
  gap: 6px;
}

a {
  justify-self: center;
}
</style>
