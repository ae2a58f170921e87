<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useMutation } from '../../api/use-mutation';
import { clearFeedCache } from '../feed-cache/feed-cache';
import ErrorMessage from '../forms/ErrorMessage.vue';
import FormField from '../forms/FormField.vue';
import { MAX_NAME_LENGTH } from './account-limits';
import { changeName } from './session';

const { initialName } = defineProps<{ initialName: string }>();
const { t } = useI18n();
const { busy, error, run } = useMutation();
const nickName = ref(initialName);
const isSaved = ref(false);

async function save(): Promise<void> {
  isSaved.value = false;
  await changeName(nickName.value);
  clearFeedCache();
  isSaved.value = true;
}
</script>

<template>
  <form class="surface stack" @submit.prevent="run(save)" @input="isSaved = false">
    <FormField
      v-model="nickName"
      field="nickName"
      :error
      :label="t('account.name')"
      :hint="t('account.nickNameHint')"
      autocomplete="nickname"
      :maxlength="MAX_NAME_LENGTH"
      required
    />
    <ErrorMessage :error :fields-shown="['nickName']" />
    <button class="button primary" :aria-disabled="busy">{{ t('account.saveName') }}</button>
    <p role="status" :class="{ 'sr-only': !isSaved }">{{ isSaved ? t('account.nameSaved') : '' }}</p>
  </form>
</template>
