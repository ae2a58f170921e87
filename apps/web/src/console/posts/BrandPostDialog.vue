<script setup lang="ts">
/** Publishes a feed post in a brand's name. */
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import { useAsyncData } from '../../api/use-async-data';
import { MAX_POST_GOODS, MAX_POST_LENGTH, postLength } from '../../posts/post-limits';
import { fetchBrands } from '../brands/brands-api';
import FormDialog from '../dialogs/FormDialog.vue';
import AsyncContent from '../feedback/AsyncContent.vue';
import SelectField from '../forms/SelectField.vue';
import TextField from '../forms/TextField.vue';
import { staffRequest } from '../session/session';
import SkuPicker from '../sku-picker/SkuPicker.vue';
import type { SelectedSku } from '../sku-picker/selected-sku';

const { t } = useI18n();
const brands = useAsyncData(fetchBrands);
const tmId = ref(0);
const text = ref('');
const skus = ref<SelectedSku[]>([]);

const publish = (headers: IdempotencyHeaders): Promise<unknown> =>
  staffRequest('user/posts', {
    body: { tmId: tmId.value, text: text.value, skuIds: skus.value.map(({ id }) => id) },
    headers,
  });
</script>

<template>
  <FormDialog
    :title="t('posts.create')"
    :submit-label="t('posts.post')"
    :success-message="t('posts.posted')"
    :submit="publish"
    :draft="{ tmId, text, skus }"
    :incomplete="tmId === 0"
    :width="600"
  >
    <SelectField v-model="tmId" field="tmId" :label="t('posts.brand')" :options="brands.data.value ?? []" />
    <AsyncContent v-if="brands.error.value" :source="brands" />
    <TextField
      v-model="text"
      field="text"
      :label="t('posts.text')"
      :hint="`${postLength(text)} / ${MAX_POST_LENGTH}`"
      type="textarea"
      :rows="4"
      required
    />
    <SkuPicker
      v-model="skus"
      field="skuIds"
      :label="t('posts.goods', { count: MAX_POST_GOODS })"
      :max="MAX_POST_GOODS"
    />
  </FormDialog>
</template>
