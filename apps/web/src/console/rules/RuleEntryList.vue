<script setup lang="ts">
/** A rule's actions. A rule can hide hundreds of products and each name is fetched, so the list has pages. */
import { sortBy } from 'es-toolkit';
import { computed, ref, watch } from 'vue';
import { keepFocus } from '../forms/keep-focus';
import NumberedPagination from '../pagination/NumberedPagination.vue';
import RuleEntryRow from './RuleEntryRow.vue';
import {
  isProduct,
  orderedPinsLike,
  RULE_ACTIONS,
  targetKey,
  type RuleEdit,
  type RuleEntry,
} from './rule-entries';
import type { RuleLookups } from './rule-lookups';

const PAGE_SIZE = 20;

const { entries } = defineProps<{ entries: RuleEntry[]; lookups: RuleLookups }>();
defineEmits<{ edit: [edit: RuleEdit] }>();

const requestedPage = ref(1);
const page = computed((): number =>
  Math.max(1, Math.min(requestedPage.value, Math.ceil(entries.length / PAGE_SIZE))),
);
const shown = computed((): RuleEntry[] =>
  sortBy(entries, [
    ({ action }) => RULE_ACTIONS.indexOf(action),
    ({ target }) => (isProduct(target) ? 0 : 1),
    ({ position = 0 }) => position,
  ]).slice((page.value - 1) * PAGE_SIZE, page.value * PAGE_SIZE),
);
watch(shown, keepFocus);
</script>

<template>
  <ol v-if="entries.length > 0">
    <RuleEntryRow
      v-for="entry in shown"
      :key="targetKey(entry.target)"
      :entry
      :ordered-pins="orderedPinsLike(entry.target, entries)"
      :lookups
      @edit="$emit('edit', $event)"
    />
  </ol>
  <NumberedPagination
    :page
    :size="PAGE_SIZE"
    :total="entries.length"
    small
    @change="requestedPage = $event"
  />
</template>
