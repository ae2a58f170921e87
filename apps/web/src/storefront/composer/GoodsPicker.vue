<script setup lang="ts">
/** Searches for goods, and lets the shopper select the ones to attach to a post. */
import type { PostedGoods } from '@huojia/contracts';
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { MAX_POST_GOODS } from '../../posts/post-limits';
import CompactGoodsCard from '../cards/CompactGoodsCard.vue';
import ErrorMessage from '../forms/ErrorMessage.vue';
import { searchGoods } from '../search/search-goods';
import { MAX_KEYWORD_LENGTH } from '../search/search-state';

const MAX_RESULTS = 12;

const selected = defineModel<PostedGoods[]>({ required: true });
const { t } = useI18n();
const input = useTemplateRef<HTMLElement>('input');
onMounted(() => input.value?.focus());

const inputText = ref('');
const submittedKeyword = ref('');
const {
  data: results,
  error,
  loading,
  reload,
} = useAsyncData(
  () => submittedKeyword.value,
  async (keyword, signal) =>
    keyword
      ? (await searchGoods({ keyword, pageSize: MAX_RESULTS, analytics: false }, signal)).goodsList
      : undefined,
);

const isFull = computed((): boolean => selected.value.length >= MAX_POST_GOODS);
const isSelected = ({ id }: PostedGoods): boolean =>
  selected.value.some((selectedGoods) => selectedGoods.id === id);

function search(): void {
  submittedKeyword.value = inputText.value.trim();
  reload();
}

function toggle(goods: PostedGoods): void {
  selected.value = isSelected(goods)
    ? selected.value.filter(({ id }) => id !== goods.id)
    : [...selected.value, goods];
}
</script>

<template>
  <div class="picker stack">
    <form @submit.prevent="search">
      <input
        ref="input"
        v-model="inputText"
        class="field"
        enterkeyhint="search"
        :maxlength="MAX_KEYWORD_LENGTH"
        :aria-label="t('composer.find')"
        :placeholder="t('composer.find')"
      />
      <button class="button small">{{ t('composer.search') }}</button>
    </form>
    <ErrorMessage v-if="error" :error />
    <p v-else-if="results?.length === 0" class="muted" role="status">{{ t('list.empty') }}</p>
    <ul v-else-if="results" :class="{ stale: loading }">
      <li v-for="goods in results" :key="goods.id">
        <label>
          <input
            type="checkbox"
            :checked="isSelected(goods)"
            :disabled="isFull && !isSelected(goods)"
            @change="toggle(goods)"
          />
          <CompactGoodsCard :goods />
        </label>
      </li>
    </ul>
    <p v-if="isFull" class="muted" role="status">{{ t('composer.full', { count: MAX_POST_GOODS }) }}</p>
  </div>
</template>

<style scoped>
.picker.stack {
  gap: 8px;
  padding-top: 12px;
  border-top: 1px solid var(--border);
}

form {
  display: flex;
  gap: 8px;
}

ul {
  max-height: 290px;
  overflow-y: auto;
}

label {
  display: flex;
  gap: 4px;
  align-items: center;
  cursor: pointer;
}

label input {
  flex: none;
  width: 18px;
  height: 18px;
  accent-color: var(--brand);
}
</style>
