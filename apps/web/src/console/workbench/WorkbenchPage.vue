<script setup lang="ts">
/** The workbench: lists and explains a shopper's page, and edits the rules, words and product types that affect it. */
import type { HitExplanation, Rule } from '@huojia/contracts';
import { ElAlert } from 'element-plus';
import { debounce } from 'es-toolkit';
import { computed, onUnmounted, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { formatTime } from '../../i18n/format-time';
import { useServerClock } from '../../sales/server-clock';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import { useSave } from '../feedback/use-save';
import { keepFocus } from '../forms/keep-focus';
import MerchandisingPanel from '../merchandising/MerchandisingPanel.vue';
import { useQueryParams } from '../navigation/use-query-params';
import { currentTime, periodState } from '../periods/period-state';
import CorrectTypeDialog from '../product-types/CorrectTypeDialog.vue';
import { undoTypeCorrection } from '../product-types/type-corrections-api';
import RuleDialog from '../rules/RuleDialog.vue';
import { toEntries, type RuleEdit } from '../rules/rule-entries';
import { useRuleLookups } from '../rules/rule-lookups';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import HitList from './HitList.vue';
import LearnedRanking from './LearnedRanking.vue';
import PageRules from './PageRules.vue';
import QueryAnalysis from './QueryAnalysis.vue';
import ViewControls from './ViewControls.vue';
import { explainView } from './explain-view';
import { editPageRule, findPageRule } from './page-rule';
import { useWorkbenchView, type WorkbenchView } from './use-workbench-view';

/**
 * After this delay, an edit has reached the other instances of the list service, and the goods that contain a new word
 * have usually been reindexed.
 */
const PROPAGATION_MS = 2500;

const { t, locale } = useI18n();
const queryParams = useQueryParams();
const save = useSave();
useServerClock();

const lookups = useRuleLookups();
const view = useWorkbenchView(() => lookups.value.collections);
const explanation = useAsyncData(
  () => ({ view: view.value, pageNo: queryParams.page() }),
  async (params, signal) => params.view && explainView(params.view, params.pageNo, signal),
);
watch(explanation.data, keepFocus);

const pageRule = computed((): Rule | undefined => {
  const data = explanation.data.value;
  return data ? findPageRule(data.rules, data.view) : undefined;
});
const isInPeriod = computed((): boolean => {
  const shown = explanation.data.value?.view;
  return periodState(shown?.period ?? {}, shown?.time ?? currentTime()) === 'running';
});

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

const edit = (edited: WorkbenchView, change: RuleEdit): Promise<void> =>
  saveEdit(() => editPageRule(edited, change));
const ignoreName = (name: string): Promise<void> =>
  saveEdit(() => staffRequest('list/ignoredNames', { body: { words: [name] } }));
const { dialog: hitToCorrect, closeDialog } = useDialog<HitExplanation>(onEdited);
const { dialog: ruleToEdit, closeDialog: closeRuleDialog } = useDialog<Rule>(onMerchandisingChanged);

const previewNote = (time: number): string =>
  t('workbench.previewing', { time: formatTime(new Date(time).toISOString(), locale.value, 'medium') });
</script>

<template>
  <div class="workbench">
    <div class="stack">
      <ViewControls :lookups :time="view?.time" @search="explain" />
      <AsyncContent v-slot="{ data }" :source="explanation">
        <p v-if="!data" class="card empty-state">{{ t('workbench.emptyHint') }}</p>
        <template v-else>
          <ElAlert
            v-if="data.view.time"
            type="warning"
            :title="previewNote(data.view.time)"
            :closable="false"
            show-icon
          />
          <ElAlert
            v-if="data.redirect"
            type="warning"
            :title="t('workbench.redirected', { address: data.redirect })"
            :closable="false"
            show-icon
          />
          <QueryAnalysis v-if="data.view.search.keyword" :explanation="data" @ignore="ignoreName" />
          <PageRules
            :view="data.view"
            :page-rule
            :other-rules="data.rules.filter(({ id }) => id !== pageRule?.id)"
            :is-in-period
            :lookups
            @edit="edit(data.view, $event)"
            @open="ruleToEdit = $event"
          />
          <LearnedRanking :explanation="data" :lookups @reset="onMerchandisingChanged" />
          <HitList
            :explanation="data"
            :entries="toEntries(pageRule)"
            :can-arrange="canEdit && isInPeriod"
            @edit="edit(data.view, $event)"
            @correct-type="hitToCorrect = $event"
            @undo-correction="saveEdit(() => undoTypeCorrection($event.spuId))"
          />
        </template>
      </AsyncContent>
    </div>
    <MerchandisingPanel class="merchandising" :edit-count @changed="onMerchandisingChanged" />
    <CorrectTypeDialog v-if="hitToCorrect" :hit="hitToCorrect" @close="closeDialog" />
    <RuleDialog v-if="ruleToEdit" :rule="ruleToEdit" :lookups @close="closeRuleDialog" />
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
