<script setup lang="ts">
import type { SearchExplanation } from '@huojia/contracts';
import { debounce } from 'es-toolkit';
import { nextTick, onUnmounted, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import KeywordForm from '../address/KeywordForm.vue';
import PageTurner from '../address/PageTurner.vue';
import { useAddress } from '../address/use-address';
import ControlsPanel from '../controls/ControlsPanel.vue';
import LoadState from '../feedback/LoadState.vue';
import { useSave } from '../feedback/use-save';
import { staffCall } from '../session/session';
import ExplainedHit from './ExplainedHit.vue';
import QueryReading from './QueryReading.vue';
import QueryRule from './QueryRule.vue';
import { editRule, type RuleEdit } from './rule-edits';

const PAGE_SIZE = 10;
const PAGEABLE_HITS = 10_000;
/** By then, other copies of list have an edit, and a new word's goods have usually been indexed again. */
const SETTLED_MS = 2500;

const { t, n } = useI18n();
const address = useAddress();
const save = useSave();

const explained = useLatest(
  () => ({ keyword: address.read('q').trim(), pageNo: address.page() }),
  async (asked, signal) => {
    if (asked.keyword === '') return null;
    const body = { ...asked, pageSize: PAGE_SIZE };
    return { ...asked, ...(await staffCall<SearchExplanation>('list/explain', { body, signal })) };
  },
);

const reloadOnceSettled = debounce(explained.reload, SETTLED_MS);
onUnmounted(reloadOnceSettled.cancel);

function refresh(): void {
  explained.reload();
  reloadOnceSettled();
}

function explain(keyword: string): void {
  if (keyword === address.read('q') && address.page() === 1) explained.reload();
  else address.change({ q: keyword });
}

const ruleEdits = ref(0);
async function edit(keyword: string, change: RuleEdit): Promise<void> {
  await save(() => editRule(keyword, change));
  ruleEdits.value += 1;
  refresh();
}

// A hit that changes place is moved in the page, which drops the keyboard's focus.
watch(explained.data, async () => {
  const focused = document.activeElement;
  await nextTick();
  if (focused instanceof HTMLElement && document.activeElement === document.body)
    focused.focus({ preventScroll: true });
});
</script>

<template>
  <div class="workbench">
    <div class="stack">
      <KeywordForm
        class="card"
        :keyword="address.read('q')"
        :label="t('workbench.keyword')"
        :action="t('workbench.explain')"
        @search="explain"
      />
      <LoadState v-slot="{ data }" :of="explained">
        <p v-if="!data" class="card nothing">{{ t('workbench.invitation') }}</p>
        <template v-else>
          <QueryReading :explanation="data" />
          <QueryRule :rule="data.rule" @edit="edit(data.keyword, $event)" />
          <section class="card stack tight" :aria-label="t('workbench.hits')">
            <div class="row apart">
              <h2>{{ t('workbench.hits') }}</h2>
              <p class="note" role="status">
                {{ t(`workbench.${data.match}Total`, { total: n(data.total) }) }}
              </p>
            </div>
            <ol v-if="data.hits.length > 0">
              <ExplainedHit
                v-for="(hit, place) in data.hits"
                :key="hit.id"
                :hit
                :rank="(data.pageNo - 1) * PAGE_SIZE + place + 1"
                :boosted="data.rule?.boost.some(({ skuId }) => skuId === hit.id) ?? false"
                :open="place === 0"
                @edit="edit(data.keyword, $event)"
              />
            </ol>
            <p v-else class="nothing">{{ t('workbench.noHits') }}</p>
            <PageTurner
              :page="data.pageNo"
              :size="PAGE_SIZE"
              :total="Math.min(data.total, PAGEABLE_HITS)"
              @turn="address.change({ page: $event })"
            />
          </section>
        </template>
      </LoadState>
    </div>
    <ControlsPanel class="controls" :rule-edits @changed="refresh" />
  </div>
</template>

<style scoped>
.workbench {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 16px;
}

@media (width >= 1100px) {
  .workbench {
    grid-template-columns: minmax(0, 1fr) 380px;
  }

  .controls {
    position: sticky;
    top: 16px;
    max-height: calc(100dvh - 32px);
    overflow-y: auto;
  }
}
</style>
