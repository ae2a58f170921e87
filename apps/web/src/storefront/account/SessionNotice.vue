<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import LineIcon from '../look/LineIcon.vue';
import { ending } from './session';

const { t } = useI18n();
</script>

<template>
  <div v-if="ending" class="ending">
    <p role="alert">{{ t(`account.${ending}`) }}</p>
    <button type="button" :aria-label="t('frame.close')" @click="ending = undefined">
      <LineIcon name="close" />
    </button>
  </div>
</template>

<style scoped>
.ending {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-bottom: var(--gap);
  padding: 2px 2px 2px 16px;
  border-radius: var(--radius-small);
  background: var(--note-wash);
  color: var(--note);
}

button {
  display: grid;
  flex: none;
  place-items: center;
  width: 40px;
  height: 40px;
}
</style>
