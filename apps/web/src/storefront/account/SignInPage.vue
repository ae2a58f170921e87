<script setup lang="ts">
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import FormField from '../forms/FormField.vue';
import ProblemNote from '../forms/ProblemNote.vue';
import { useAction } from '../forms/use-action';
import AccountSheet from './AccountSheet.vue';
import { startSession } from './session';

const BAD_INPUT = 201;

const { t } = useI18n();
const { busy, failure, run } = useAction();
const credentials = reactive({ phone: '', password: '' });
</script>

<template>
  <AccountSheet page="signIn" :busy @send="run(() => startSession('login', credentials))">
    <FormField
      v-model="credentials.phone"
      :label="t('account.phone')"
      type="tel"
      autocomplete="username"
      required
    />
    <FormField
      v-model="credentials.password"
      :label="t('account.password')"
      type="password"
      autocomplete="current-password"
      required
    />
    <ProblemNote :failure :text="failure?.code === BAD_INPUT ? t('account.wrong') : undefined" />
  </AccountSheet>
</template>
