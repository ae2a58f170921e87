<script setup lang="ts">
import type { PostedGoods } from '@huojia/contracts';
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import { MAX_GOODS } from '../../posts/post-limits';
import { searchGoods } from '../cards/search-goods';
import GoodsLine from '../feed/GoodsLine.vue';
import ProblemNote from '../forms/ProblemNote.vue';
import { MAX_KEYWORD_LENGTH } from '../list/list-state';

const SHOWN = 12;

const chosen = defineModel<PostedGoods[]>({ required: true });
const { t } = useI18n();
const input = useTemplateRef<HTMLElement>('input');
onMounted(() => input.value?.focus());

const typed = ref('');
const asked = ref('');
const {
  data: found,
  failure,
  loading,
  reload,
} = useLatest(
  () => asked.value,
  async (keyword, signal) =>
    keyword ? (await searchGoods({ keyword, pageSize: SHOWN }, signal)).goodsList : undefined,
);

const isFull = computed((): boolean => chosen.value.length >= MAX_GOODS);
const isChosen = ({ id }: PostedGoods): boolean => chosen.value.some((each) => each.id === id);

function find(): void {
  asked.value = typed.value.trim();
  reload();
}

function toggle(goods: PostedGoods): void {
  chosen.value = isChosen(goods)
    ? chosen.value.filter(({ id }) => id !== goods.id)
    : [...chosen.value, goods];
}
</script>

<template>
  <div class="picker stack">
    <form @submit.prevent="find">
      <input
        ref="input"
        v-model="typed"
        class="field"
        enterkeyhint="search"
        :maxlength="MAX_KEYWORD_LENGTH"
        :aria-label="t('composer.find')"
        :placeholder="t('composer.find')"
      />
      <button class="button small">{{ t('composer.search') }}</button>
    </form>
    <ProblemNote v-if="failure" :failure />
    <p v-else-if="found?.length === 0" class="faint" role="status">{{ t('list.empty') }}</p>
    <ul v-else-if="found" :class="{ outdated: loading }">
      <li v-for="goods in found" :key="goods.id">
        <label>
          <input
            type="checkbox"
            :checked="isChosen(goods)"
            :disabled="isFull && !isChosen(goods)"
            @change="toggle(goods)"
          />
          <GoodsLine :goods />
        </label>
      </li>
    </ul>
    <p v-if="isFull" class="faint" role="status">{{ t('composer.full', { count: MAX_GOODS }) }}</p>
  </div>
</template>

<style scoped>
.picker.stack {
  gap: 8px;
  padding-top: 12px;
  border-top: 1px solid var(--line);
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
