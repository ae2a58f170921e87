<script setup lang="ts">
/** The relevance workbench: explains a search, and edits the rules, word lists and product types that affect it. */
import type { HitExplanation, SearchExplanation } from '@huojia/contracts';
import { ElSwitch } from 'element-plus';
import { debounce } from 'es-toolkit';
import { computed, nextTick, onUnmounted, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import { useSave } from '../feedback/use-save';
import KeywordForm from '../lists/KeywordForm.vue';
import MerchandisingPanel from '../merchandising/MerchandisingPanel.vue';
import { useQueryParams } from '../navigation/use-query-params';
import NumberedPagination from '../pagination/NumberedPagination.vue';
import CorrectTypeDialog from '../product-types/CorrectTypeDialog.vue';
import { undoTypeCorrection } from '../product-types/type-corrections-api';
import { staffRequest } from '../session/session';
import ExplainedHit from './ExplainedHit.vue';
import QueryAnalysis from './QueryAnalysis.vue';
import QueryRule from './QueryRule.vue';
import { editRule, type RuleEdit } from './rule-edits';

const PAGE_SIZE = 10;
const MAX_RESULT_WINDOW = 10_000;
/**
 * After this delay, an edit has reached the other instances of the list service, and the goods that contain a new word
 * have usually been reindexed.
 */
const PROPAGATION_MS = 2500;

const { t, n } = useI18n();
const queryParams = useQueryParams();
const save = useSave();

const literal = computed((): boolean => queryParams.get('literal') === '1');
const explanation = useAsyncData(
  () => ({ keyword: queryParams.get('q').trim(), literal: literal.value, pageNo: queryParams.page() }),
  async (params, signal) => {
    if (params.keyword === '') return null;
    const body = { ...params, pageSize: PAGE_SIZE };
    return { ...params, ...(await staffRequest<SearchExplanation>('list/explain', { body, signal })) };
  },
);

const reloadAfterPropagation = debounce(explanation.reload, PROPAGATION_MS);
onUnmounted(reloadAfterPropagation.cancel);

function onMerchandisingChanged(): void {
  explanation.reload();
  reloadAfterPropagation();
}

function explain(keyword: string): void {
  if (keyword === queryParams.get('q') && queryParams.page() === 1) explanation.reload();
  else queryParams.update({ q: keyword });
}

const editCount = ref(0);
function onEdited(): void {
  editCount.value += 1;
  onMerchandisingChanged();
}

async function saveEdit(mutate: () => Promise<unknown>): Promise<void> {
  await save(mutate);
  onEdited();
}

const edit = (keyword: string, change: RuleEdit): Promise<void> => saveEdit(() => editRule(keyword, change));
const ignoreName = (name: string): Promise<void> =>
  saveEdit(() => staffRequest('list/ignoredNames', { body: { words: [name] } }));
const { dialog: hitToCorrect, closeDialog } = useDialog<HitExplanation>(onEdited);

// When a hit changes rank, its element is moved in the DOM and loses keyboard focus, so restore it.
watch(explanation.data, async () => {
  const focused = document.activeElement;
  await nextTick();
  if (focused instanceof HTMLElement && document.activeElement === document.body)
    focused.focus({ preventScroll: true });
});
</script>

<template>
  <div class="workbench">
    <div class="stack">
      <div class="card stack tight">
        <KeywordForm
          :keyword="queryParams.get('q')"
          :label="t('workbench.keyword')"
          :button-label="t('workbench.explain')"
          @search="explain"
        />
        <div class="row">
          <ElSwitch
            id="literal"
            :model-value="literal"
            @change="queryParams.update({ literal: literal ? '' : 1 })"
          /><label for="literal">{{ t('workbench.literal') }}</label>
        </div>
      </div>
      <AsyncContent v-slot="{ data }" :source="explanation">
        <p v-if="!data" class="card empty-state">{{ t('workbench.emptyHint') }}</p>
        <template v-else>
          <QueryAnalysis :explanation="data" @ignore="ignoreName" />
          <QueryRule :rule="data.rule" @edit="edit(data.keyword, $event)" />
          <section class="card stack tight" :aria-label="t('workbench.hits')">
            <div class="row space-between">
              <h2>{{ t('workbench.hits') }}</h2>
              <p class="note" role="status">
                {{ t(`workbench.${data.match}Total`, { total: n(data.total) }) }}
              </p>
            </div>
            <ol v-if="data.hits.length > 0">
              <ExplainedHit
                v-for="(hit, index) in data.hits"
                :key="hit.id"
                :hit
                :rank="(data.pageNo - 1) * PAGE_SIZE + index + 1"
                :boosted="data.rule?.boost.some(({ skuId }) => skuId === hit.id) ?? false"
                :open="index === 0"
                @correct-type="hitToCorrect = hit"
                @undo-correction="saveEdit(() => undoTypeCorrection(hit.spuId))"
                @edit="edit(data.keyword, $event)"
              />
            </ol>
            <p v-else class="empty-state">{{ t('workbench.noHits') }}</p>
            <NumberedPagination
              :page="data.pageNo"
              :size="PAGE_SIZE"
              :total="Math.min(data.total, MAX_RESULT_WINDOW)"
              @change="queryParams.update({ page: $event })"
            />
          </section>
        </template>
      </AsyncContent>
    </div>
    <MerchandisingPanel class="merchandising" :edit-count @changed="onMerchandisingChanged" />
    <CorrectTypeDialog v-if="hitToCorrect" :hit="hitToCorrect" @close="closeDialog" />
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

  .merchandising {
    position: sticky;
    top: 16px;
    max-height: calc(100dvh - 32px);
    overflow-y: auto;
  }
}
</style>
