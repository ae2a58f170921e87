<script setup lang="ts" generic="T">
/** Filters and paginates a list in the browser. The slot renders the current page's items. */
import { ElInput } from 'element-plus';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import NumberedPagination from '../pagination/NumberedPagination.vue';

const { items, getText, size } = defineProps<{
  items: readonly T[];
  /** Returns the text that the filter matches against. */
  getText: (item: T) => string;
  size: number;
  /** Hides the count and the filter while all items fit on one page. */
  hideControlsIfShort?: boolean;
}>();
defineSlots<{ default: (props: { pageItems: T[]; filterText: string }) => unknown }>();
const { t, n } = useI18n();

const filter = ref('');
const requestedPage = ref(1);
watch(filter, () => (requestedPage.value = 1));

// Only one page is rendered, and the texts are lower-cased once rather than on each keystroke, so 100,000 items stay
// fast.
const searchTexts = computed((): string[] => items.map((item) => getText(item).toLowerCase()));
const filterText = computed((): string => filter.value.trim().toLowerCase());
const matches = computed((): T[] => {
  // Read the refs once, rather than once per item.
  const allTexts = searchTexts.value;
  const needle = filterText.value;
  return items.filter((_, index) => allTexts[index]?.includes(needle));
});
const page = computed((): number =>
  Math.max(1, Math.min(requestedPage.value, Math.ceil(matches.value.length / size))),
);
</script>

<template>
  <p v-if="items.length === 0" class="empty-state">{{ t('lists.empty') }}</p>
  <slot
    v-else-if="hideControlsIfShort && items.length <= size && !filter"
    :page-items="[...items]"
    filter-text=""
  />
  <div v-else class="stack tight list">
    <div class="row space-between">
      <p class="note" role="status">
        {{ t('lists.count', { total: n(matches.length) }, matches.length) }}
      </p>
      <ElInput
        v-model="filter"
        class="filter"
        size="small"
        :aria-label="t('lists.filter')"
        :placeholder="t('lists.filter')"
        clearable
        @keydown.enter.prevent
      />
    </div>
    <slot :page-items="matches.slice((page - 1) * size, page * size)" :filter-text />
    <NumberedPagination :page :size :total="matches.length" small @change="requestedPage = $event" />
  </div>
</template>

<style scoped>
.list {
  padding-top: 14px;
  border-top: var(--hairline);
}

.filter {
  width: 160px;
}
</style>
