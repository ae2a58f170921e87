<script setup lang="ts" generic="T">
import { ElInput } from 'element-plus';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import PageTurner from '../address/PageTurner.vue';

const { entries, textOf, size } = defineProps<{
  entries: readonly T[];
  textOf: (entry: T) => string;
  size: number;
  /** Leaves out the count and the filter while one page holds everything. */
  plainWhenShort?: boolean;
}>();
defineSlots<{ default: (props: { shown: T[]; wanted: string }) => unknown }>();
const { t, n } = useI18n();

const filter = ref('');
const wantedPage = ref(1);
watch(filter, () => (wantedPage.value = 1));

// Only a page is ever drawn, and the texts are folded once rather than at each key, so 100,000 entries stay quick.
const texts = computed((): string[] => entries.map((entry) => textOf(entry).toLowerCase()));
const wanted = computed((): string => filter.value.trim().toLowerCase());
const matching = computed((): T[] => {
  const [all, part] = [texts.value, wanted.value];
  return entries.filter((_, place) => all[place]?.includes(part));
});
const page = computed((): number =>
  Math.max(1, Math.min(wantedPage.value, Math.ceil(matching.value.length / size))),
);
</script>

<template>
  <p v-if="entries.length === 0" class="nothing">{{ t('controls.empty') }}</p>
  <slot v-else-if="plainWhenShort && entries.length <= size && !filter" :shown="[...entries]" wanted="" />
  <div v-else class="stack tight list">
    <div class="row apart">
      <p class="note" role="status">
        {{ t('controls.count', { total: n(matching.length) }, matching.length) }}
      </p>
      <ElInput
        v-model="filter"
        class="filter"
        size="small"
        :aria-label="t('controls.filter')"
        :placeholder="t('controls.filter')"
        clearable
        @keydown.enter.prevent
      />
    </div>
    <slot :shown="matching.slice((page - 1) * size, page * size)" :wanted />
    <PageTurner :page :size :total="matching.length" small @turn="wantedPage = $event" />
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
