<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import logo from '../../assets/logo.svg';
import LocaleSwitch from '../layout/LocaleSwitch.vue';
import SignInForm from './SignInForm.vue';

const { t } = useI18n();
</script>

<template>
  <main>
    <div class="card stack">
      <header class="row space-between">
        <img :src="logo" alt="" width="44" height="44" />
        <LocaleSwitch />
      </header>
      <div>
        <h1>{{ t('layout.name') }}</h1>
        <p class="note">{{ t('signIn.purpose') }}</p>
      </div>
      <SignInForm />
      <a class="note" href="/">← {{ t('layout.storefront') }}</a>
    </div>
  </main>
</template>

<style scoped>
main {
  display: grid;
  min-height: 100dvh;
  padding: 16px;
  place-items: center;
  background: radial-gradient(circle at 50% 0, #fbe3de, var(--page-background) 65%);
}

div.card {
  width: min(400px, 100%);
  padding: 32px;
  box-shadow: 0 12px 40px #1d212914;
}

a {
  justify-self: center;
}
</style>
