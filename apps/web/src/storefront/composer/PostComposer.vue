<script setup lang="ts">
/** The form for writing a feed post and attaching goods to it. */
import { computed, ref, useId, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useMutation } from '../../api/use-mutation';
import { MAX_POST_GOODS, MAX_POST_LENGTH, postLength } from '../../posts/post-limits';
import { shopperRequest } from '../account/session';
import CompactGoodsCard from '../cards/CompactGoodsCard.vue';
import ErrorMessage from '../forms/ErrorMessage.vue';
import { randomId } from '../../api/random-id';
import SvgIcon from '../theme/SvgIcon.vue';
import GoodsPicker from './GoodsPicker.vue';
import { emptyDraft, getDraft } from './draft-store';

const { shopperId } = defineProps<{ shopperId: string }>();
const emit = defineEmits<{ submitted: [] }>();
const { t } = useI18n();
const { busy, error, run } = useMutation();
const countId = useId();
const textarea = useTemplateRef<HTMLElement>('textarea');
const pickerButton = useTemplateRef<HTMLElement>('pickerButton');

const draft = getDraft(shopperId);
const isPickerOpen = ref(false);
const isPosted = ref(false);
const length = computed((): number => postLength(draft.text));
const excess = computed((): number => length.value - MAX_POST_LENGTH);

/** An attempt whose response was lost has made a post, and the shopper has edited the draft since. */
const wasAlreadyPosted = computed((): boolean => error.value?.errors[0]?.code === 'input.reusedKey');
watch(wasAlreadyPosted, (isKeyUsed) => {
  if (isKeyUsed) draft.idempotencyKey = randomId();
});
const errorText = computed((): string | undefined => {
  if (wasAlreadyPosted.value) return t('composer.alreadyPosted');
  return error.value?.isOutage ? t('composer.outcomeUnknown') : undefined;
});

function remove(skuId: number): void {
  draft.goods = draft.goods.filter(({ id }) => id !== skuId);
  pickerButton.value?.focus();
}

async function publish(): Promise<void> {
  const body = { text: draft.text, skuIds: draft.goods.map(({ id }) => id) };
  const headers = { 'idempotency-key': draft.idempotencyKey };
  // Emit after an error too, because the post may have been published and only the response lost.
  await shopperRequest('/api/user/auth/posts', { body, headers }).finally(() => emit('submitted'));
  Object.assign(draft, emptyDraft());
  isPickerOpen.value = false;
  isPosted.value = true;
  textarea.value?.focus();
}
</script>

<template>
  <section class="surface stack" :aria-label="t('composer.title')">
    <textarea
      ref="textarea"
      v-model="draft.text"
      class="field"
      rows="3"
      :readonly="busy"
      :aria-label="t('composer.text')"
      :placeholder="t('composer.text')"
      :aria-invalid="excess > 0"
      :aria-describedby="countId"
      @input="isPosted = false"
    />
    <ul v-if="draft.goods.length > 0" :aria-label="t('composer.chosen')">
      <li v-for="goods in draft.goods" :key="goods.id">
        <CompactGoodsCard :goods />
        <button
          type="button"
          class="link"
          :aria-label="t('composer.remove', { title: goods.title })"
          @click="remove(goods.id)"
        >
          <SvgIcon name="close" />
        </button>
      </li>
    </ul>
    <div class="tools">
      <button
        ref="pickerButton"
        type="button"
        class="button small"
        :aria-expanded="isPickerOpen"
        @click="isPickerOpen = !isPickerOpen"
      >
        <SvgIcon name="box" />{{ t('composer.addGoods') }} {{ draft.goods.length }}/{{ MAX_POST_GOODS }}
      </button>
      <p class="muted outcome" role="status">{{ isPosted ? t('composer.posted') : '' }}</p>
      <p :id="countId" class="muted" :class="{ over: excess > 0 }">
        {{ excess > 0 ? t('composer.tooLong', { count: excess }) : `${length}/${MAX_POST_LENGTH}` }}
      </p>
      <button
        type="button"
        class="button primary"
        :disabled="length === 0 || excess > 0"
        :aria-disabled="busy || undefined"
        @click="run(publish)"
      >
        {{ t('composer.post') }}
      </button>
    </div>
    <ErrorMessage :error :text="errorText" />
    <GoodsPicker v-if="isPickerOpen" v-model="draft.goods" />
  </section>
</template>

<style scoped>
section.stack {
  gap: 10px;
  padding: 16px;
}

textarea.field {
  height: auto;
  padding: 10px 12px;
  resize: vertical;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
  gap: 8px;
}

li {
  display: flex;
  border-radius: var(--radius-small);
  background: var(--background);
}

li button {
  display: grid;
  flex: none;
  place-items: center;
  width: 40px;
}

.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  align-items: center;
  justify-content: end;
}

.outcome {
  flex: 1;
  color: var(--success);
  white-space: nowrap;
}

.over {
  color: var(--brand);
  font-weight: 600;
}
</style>
