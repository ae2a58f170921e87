<script setup lang="ts">
import { computed, ref, useId, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { lengthOf, MAX_CHARACTERS, MAX_GOODS } from '../../posts/post-limits';
import { shopperCall } from '../account/session';
import GoodsLine from '../feed/GoodsLine.vue';
import ProblemNote from '../forms/ProblemNote.vue';
import { useAction } from '../forms/use-action';
import LineIcon from '../look/LineIcon.vue';
import { draftOf } from './draft';
import GoodsPicker from './GoodsPicker.vue';

const { shopperId } = defineProps<{ shopperId: string }>();
const emit = defineEmits<{ sent: [] }>();
const { t } = useI18n();
const { busy, failure, run } = useAction();
const countId = useId();
const box = useTemplateRef<HTMLElement>('box');
const opener = useTemplateRef<HTMLElement>('opener');

const draft = draftOf(shopperId);
const isPicking = ref(false);
const isPosted = ref(false);
const length = computed((): number => lengthOf(draft.text));
const excess = computed((): number => length.value - MAX_CHARACTERS);

function remove(skuId: number): void {
  draft.goods = draft.goods.filter(({ id }) => id !== skuId);
  opener.value?.focus();
}

async function send(): Promise<void> {
  const body = { text: draft.text, skuIds: draft.goods.map(({ id }) => id) };
  // After a failure too, since the post may be up and only the answer lost.
  await shopperCall('/api/user/auth/posts', { body }).finally(() => emit('sent'));
  Object.assign(draft, { text: '', goods: [] });
  isPicking.value = false;
  isPosted.value = true;
  box.value?.focus();
}
</script>

<template>
  <section class="sheet stack" :aria-label="t('composer.title')">
    <textarea
      ref="box"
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
        <GoodsLine :goods />
        <button
          type="button"
          class="link"
          :aria-label="t('composer.remove', { title: goods.title })"
          @click="remove(goods.id)"
        >
          <LineIcon name="close" />
        </button>
      </li>
    </ul>
    <div class="tools">
      <button
        ref="opener"
        type="button"
        class="button small"
        :aria-expanded="isPicking"
        @click="isPicking = !isPicking"
      >
        <LineIcon name="box" />{{ t('composer.addGoods') }} {{ draft.goods.length }}/{{ MAX_GOODS }}
      </button>
      <p class="faint outcome" role="status">{{ isPosted ? t('composer.posted') : '' }}</p>
      <p :id="countId" class="faint" :class="{ over: excess > 0 }">
        {{ excess > 0 ? t('composer.tooLong', { count: excess }) : `${length}/${MAX_CHARACTERS}` }}
      </p>
      <button
        type="button"
        class="button primary"
        :disabled="length === 0 || excess > 0"
        :aria-disabled="busy || undefined"
        @click="run(send)"
      >
        {{ t('composer.post') }}
      </button>
    </div>
    <ProblemNote :failure :text="failure?.isOutage ? t('composer.unsure') : undefined" />
    <GoodsPicker v-if="isPicking" v-model="draft.goods" />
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
  background: var(--page);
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
  color: var(--good);
  white-space: nowrap;
}

.over {
  color: var(--brand);
  font-weight: 600;
}
</style>
