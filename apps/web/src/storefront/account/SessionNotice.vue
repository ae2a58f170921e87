<script setup lang="ts">
/** A dismissible banner that explains why the shopper's session ended. */
import { useI18n } from 'vue-i18n';
import SvgIcon from '../theme/SvgIcon.vue';
import { sessionEndReason } from './session';

const { t } = useI18n();
</script>

<template>
  <div v-if="sessionEndReason" class="session-notice">
    <p role="alert">{{ t(`account.${sessionEndReason}`) }}</p>
    <button type="button" :aria-label="t('layout.close')" @click="sessionEndReason = undefined">
      <SvgIcon name="close" />
    </button>
  </div>
</template>

<style scoped>
.session-notice {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-bottom: var(--gap);
  padding: 2px 2px 2px 16px;
  border-radius: var(--radius-small);
  background: var(--warning-tint);
  color: var(--warning);
}

button {
  display: grid;
  flex: none;
  place-items: center;
  width: 40px;
  height: 40px;
}
</style>
