<script setup lang="ts">
import type { Captcha, CaptchaAnswer } from '@huojia/contracts';
import { ElButton, ElInput } from 'element-plus';
import { watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { request } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';

const { errorCount } = defineProps<{
  /** The number of failed sign-ins. Each one consumes the captcha, so a new one is fetched. */
  errorCount: number;
}>();
const solution = defineModel<CaptchaAnswer>({ required: true });
const { t } = useI18n();

const { data: captcha, reload } = useAsyncData(
  () => errorCount,
  (_, signal) => request<Captcha>('/admin/acl/index/captcha', { signal }),
);
watch(captcha, (current) => (solution.value = { captchaId: current?.captchaId }));
</script>

<template>
  <div v-if="captcha" class="captcha">
    <ElInput
      :model-value="solution.answer ?? ''"
      :aria-label="t('signIn.captcha')"
      :placeholder="t('signIn.captcha')"
      size="large"
      inputmode="numeric"
      autocomplete="off"
      required
      @update:model-value="solution = { ...solution, answer: $event }"
    />
    <img :src="captcha.image" :alt="t('signIn.captchaPicture')" width="111" height="40" />
    <ElButton link type="primary" @click="reload">{{ t('signIn.anotherCaptcha') }}</ElButton>
  </div>
</template>

<style scoped>
.captcha {
  display: flex;
  gap: 8px;
}
</style>
