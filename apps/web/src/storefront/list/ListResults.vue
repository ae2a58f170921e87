<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import GoodsGrid from '../cards/GoodsGrid.vue';
import GoodsShelf from '../cards/GoodsShelf.vue';
import LineIcon from '../look/LineIcon.vue';
import { focusContent } from '../navigation/arrival';
import StateNotice from '../notices/StateNotice.vue';
import { countFilters, NO_FILTERS, PAGE_SIZE, type ListState } from './list-state';
import ListPager from './ListPager.vue';
import type { Answer } from './use-list';

defineProps<{ answer?: Answer }>();
const emit = defineEmits<{ change: [changes: Partial<ListState>] }>();
const { t } = useI18n();

function widen(changes: Partial<ListState>): void {
  focusContent();
  emit('change', changes);
}
</script>

<template>
  <div>
    <GoodsGrid v-if="!answer" :expected="PAGE_SIZE" />
    <template v-else-if="answer.goodsList.length === 0">
      <StateNotice
        v-if="countFilters(answer.asked) > 0"
        icon="filter"
        :title="t('list.empty')"
        :advice="t('list.loosenAdvice')"
      >
        <button type="button" class="button primary" @click="widen(NO_FILTERS)">
          {{ t('list.loosen') }}
        </button>
      </StateNotice>
      <StateNotice
        v-else
        icon="search"
        :title="t('list.empty')"
        :advice="t(answer.asked.keyword ? 'list.rewordAdvice' : 'list.bareAdvice')"
      >
        <button
          v-if="answer.asked.keyword && answer.asked.category"
          type="button"
          class="button primary"
          @click="widen({ category: undefined, subcategories: [] })"
        >
          {{ t('list.searchEverywhere') }}
        </button>
        <button
          type="button"
          class="button"
          @click="widen({ keyword: '', category: undefined, subcategories: [] })"
        >
          {{ t('list.browseAll') }}
        </button>
      </StateNotice>
    </template>
    <section v-else aria-labelledby="results-heading">
      <h2 id="results-heading" class="unseen">
        {{ t(answer.match === 'related' ? 'list.related' : 'list.goods') }}
      </h2>
      <p v-if="answer.match === 'related'" class="stand-in">
        <LineIcon name="info" />{{ t('list.standIn', { keyword: answer.asked.keyword }) }}
      </p>
      <GoodsGrid
        :goods="answer.goodsList"
        :badge="answer.match === 'related' ? t('list.badge') : undefined"
      />
      <ListPager v-if="answer.totalPages > 1" :state="answer.asked" :total-pages="answer.totalPages" />
    </section>
    <GoodsShelf v-if="answer?.relatedList.length" :title="t('list.related')" :note="t('list.relatedNote')">
      <GoodsGrid :goods="answer.relatedList" :badge="t('list.badge')" />
    </GoodsShelf>
  </div>
</template>

<style scoped>
.stand-in {
  display: flex;
  gap: 8px;
  align-items: center;
  margin-bottom: var(--gap);
  padding: 12px 16px;
  border: 1px solid #f3dfb8;
  border-radius: var(--radius);
  background: var(--note-wash);
  color: var(--note);
}
</style>
