<script setup lang="ts">
import type { CaptchaAnswer } from '@huojia/contracts';
import { computed, reactive, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import CaptchaField from '../forms/CaptchaField.vue';
import FormField from '../forms/FormField.vue';
import ProblemNote from '../forms/ProblemNote.vue';
import { useAction } from '../forms/use-action';
import AccountSheet from './AccountSheet.vue';
import { loadCaptcha, startSession } from './session';

const SHORTEST_PASSWORD = 8;
/** These share one code, and the server words them in English only. */
const REFUSALS: [start: string, phrase: string][] = [
  ['phone: already', 'account.phoneTaken'],
  ['phone:', 'account.badPhone'],
  ['nickName: is shown', 'account.phoneInName'],
];

const { t } = useI18n();
const { busy, failure, failures, run } = useAction();
const account = reactive({ phone: '', password: '', nickName: '' });
const captcha = ref<CaptchaAnswer>({});

const register = (): Promise<void> => startSession('register', { ...account, ...captcha.value });

const refusal = computed((): string | undefined => {
  const known = REFUSALS.find(([start]) => failure.value?.message.startsWith(start));
  return known && t(known[1]);
});
</script>

<template>
  <AccountSheet page="register" :busy @send="run(register)">
    <FormField
      v-model="account.phone"
      :label="t('account.phone')"
      :hint="t('account.phoneHint')"
      type="tel"
      autocomplete="username"
      required
    />
    <FormField
      v-model="account.password"
      :label="t('account.password')"
      :hint="t('account.passwordHint', { count: SHORTEST_PASSWORD })"
      type="password"
      autocomplete="new-password"
      :minlength="SHORTEST_PASSWORD"
      required
    />
    <FormField
      v-model="account.nickName"
      :label="t('account.nickName')"
      :hint="t('account.nickNameHint')"
      autocomplete="nickname"
      maxlength="30"
    />
    <CaptchaField v-model="captcha" :load="loadCaptcha" :spent="failures" v-slot="{ failure: unloaded }">
      <ProblemNote :failure="unloaded" />
    </CaptchaField>
    <ProblemNote :failure :text="refusal" />
  </AccountSheet>
</template>
