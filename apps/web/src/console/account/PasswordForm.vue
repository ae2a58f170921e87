<script setup lang="ts">
import { ElButton, ElMessage } from 'element-plus';
import { reactive, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import ProblemAlert from '../feedback/ProblemAlert.vue';
import TextField from '../forms/TextField.vue';
import { useAttempt } from '../forms/use-attempt';
import { forgetSession, staffCall } from '../session/session';
import NewPasswordField from './NewPasswordField.vue';

defineProps<{ username: string }>();
const { t } = useI18n();
const { busy, problem, attempt } = useAttempt();
const draft = reactive({ oldPassword: '', newPassword: '' });
const repeated = ref('');

async function change(): Promise<void> {
  if (repeated.value !== draft.newPassword) problem.value = t('account.mismatch');
  else if (await attempt(() => staffCall('acl/index/password', { body: draft }))) {
    ElMessage.success(t('account.changed'));
    forgetSession();
  }
}
</script>

<template>
  <form class="stack" @submit.prevent="change">
    <!-- Tells a password manager whose password this is. -->
    <input :value="username" autocomplete="username" hidden />
    <TextField
      v-model="draft.oldPassword"
      :label="t('account.oldPassword')"
      type="password"
      autocomplete="current-password"
      required
    />
    <NewPasswordField v-model="draft.newPassword" :label="t('account.newPassword')" required />
    <TextField
      v-model="repeated"
      :label="t('account.repeat')"
      type="password"
      autocomplete="new-password"
      required
    />
    <ProblemAlert :problem />
    <div class="row">
      <ElButton type="primary" native-type="submit" :loading="busy">{{ t('account.change') }}</ElButton>
      <span class="note">{{ t('account.endsSignIns') }}</span>
    </div>
  </form>
</template>
