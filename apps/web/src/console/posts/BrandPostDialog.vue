<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import { lengthOf, MAX_CHARACTERS, MAX_GOODS } from '../../posts/post-limits';
import { readBrands } from '../brands/read-brands';
import LoadState from '../feedback/LoadState.vue';
import ChoiceField from '../forms/ChoiceField.vue';
import FormDialog from '../forms/FormDialog.vue';
import type { PickedSku } from '../forms/picked-sku';
import SkusField from '../forms/SkusField.vue';
import TextField from '../forms/TextField.vue';
import { staffCall } from '../session/session';

const { t } = useI18n();
const brands = useLatest(
  () => null,
  (_, signal) => readBrands(signal),
);
const tmId = ref(0);
const text = ref('');
const skus = ref<PickedSku[]>([]);

const send = (): Promise<unknown> =>
  staffCall('user/posts', {
    body: { tmId: tmId.value, text: text.value, skuIds: skus.value.map(({ id }) => id) },
  });
</script>

<template>
  <FormDialog
    :title="t('posts.create')"
    :action="t('posts.post')"
    :done="t('posts.posted')"
    :submit="send"
    :incomplete="tmId === 0"
    :width="600"
  >
    <ChoiceField v-model="tmId" :label="t('posts.brand')" :choices="brands.data.value ?? []" />
    <LoadState v-if="brands.failure.value" :of="brands" />
    <TextField
      v-model="text"
      :label="t('posts.text')"
      :hint="`${lengthOf(text)} / ${MAX_CHARACTERS}`"
      type="textarea"
      :rows="4"
      required
    />
    <SkusField v-model="skus" :label="t('posts.goods', { count: MAX_GOODS })" :most="MAX_GOODS" />
  </FormDialog>
</template>
