<script setup lang="ts">
/** Creates or edits a rule: where and when it applies, its actions, and its redirect. */
import type { Rule, RuleInput } from '@huojia/contracts';
import { ElAlert } from 'element-plus';
import { computed, reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import { fromCategoryKey } from '../categories/category-key';
import FormDialog from '../dialogs/FormDialog.vue';
import FieldGroup from '../forms/FieldGroup.vue';
import LinkField from '../forms/LinkField.vue';
import ShortSelect from '../forms/ShortSelect.vue';
import TextField from '../forms/TextField.vue';
import { useConfirmSubmit } from '../forms/use-confirm-submit';
import { useStaleCheck, type FieldSummaries } from '../forms/use-stale-check';
import PeriodFields from '../periods/PeriodFields.vue';
import { toPeriod } from '../periods/period-draft';
import { periodKey } from '../periods/period-state';
import { usePeriodLabel } from '../periods/use-period-label';
import { usePeriodWarnings } from '../periods/use-period-warnings';
import { fetchRecord, saveRecord } from '../session/records';
import { staffRequest } from '../session/session';
import AddRuleEntry from './AddRuleEntry.vue';
import PageSelect from './PageSelect.vue';
import RuleEntryList from './RuleEntryList.vue';
import { KEYWORD_MATCHES, toRuleBody, toRuleDraft, type RuleDraft } from './rule-draft';
import { RULE_ACTIONS, type RuleEdit } from './rule-entries';
import type { RuleLookups } from './rule-lookups';
import { fromPageKey, toPageKey } from './rule-page';
import { useRuleLabels } from './use-rule-labels';

const ACTION_FIELDS = [...RULE_ACTIONS, 'pinSpus', 'hideSpus'];
const PAGE_FIELDS = ['category1Id', 'category2Id', 'category3Id', 'collectionId'];

const {
  rule,
  lookups,
  savedRules = [],
} = defineProps<{
  rule?: Rule;
  lookups: RuleLookups;
  /** A new rule replaces the one that has its condition and period, so the dialog warns of that. */
  savedRules?: Rule[];
}>();
const { t } = useI18n();
const checkStale = useStaleCheck();
const confirmSubmit = useConfirmSubmit();
const { pastEnd } = usePeriodWarnings();
const periodLabel = usePeriodLabel();
const labels = useRuleLabels(() => lookups);

const original = toRuleDraft(rule);
const draft = reactive(toRuleDraft(rule));
const body = computed((): RuleInput => toRuleBody(draft));

const scopeOf = (each: RuleInput): string =>
  JSON.stringify([each.query, each.queryContains, toPageKey(each), periodKey(each)]).toLowerCase();
const replaced = computed((): Rule | undefined => {
  const scope = scopeOf(body.value);
  return rule ? undefined : savedRules.find((each) => scopeOf(each) === scope);
});

function applyEdit(edit: RuleEdit): void {
  draft.entries = edit(draft.entries);
}

const summarise = (current: RuleDraft): FieldSummaries<RuleDraft> => ({
  name: [t('forms.name'), current.name],
  match: [t('rules.match'), t(`rules.matches.${current.match}`)],
  keyword: [t('rules.keyword'), current.keyword],
  pageKey: [t('rules.page'), labels.where(fromPageKey(current.pageKey))],
  period: [t('periods.period'), periodLabel(toPeriod(current.period))],
  entries: [t('rules.actions')],
  redirect: [t('rules.redirect'), current.redirect],
});

/** The rules are fetched again, since a colleague may have added one that the page does not list. */
async function replacementWarning(): Promise<string | undefined> {
  const scope = scopeOf(body.value);
  const existing = (await staffRequest<Rule[]>('list/rules')).find((each) => scopeOf(each) === scope);
  // After a lost response, the rule that exists is this very one.
  if (!existing || JSON.stringify(toRuleBody(toRuleDraft(existing))) === JSON.stringify(body.value))
    return undefined;
  return t('rules.replaces', { what: labels.what(existing) });
}

async function mergeWithStored(id: number): Promise<RuleDraft> {
  const stored = await fetchRecord<Rule>('list/rules', id);
  return checkStale({ original, edited: draft, current: stored && toRuleDraft(stored) }, summarise);
}

async function save(headers: IdempotencyHeaders): Promise<void> {
  await confirmSubmit([
    !rule && (await replacementWarning()),
    pastEnd(draft.period.end, original.period.end),
  ]);
  const merged = rule ? await mergeWithStored(rule.id) : draft;
  await saveRecord('list/rules', rule?.id, toRuleBody(merged), headers);
}
</script>

<template>
  <FormDialog
    :title="t(rule ? 'rules.edit' : 'rules.create')"
    :submit="save"
    :draft
    :incomplete="draft.entries.length === 0 && !body.redirect"
    :width="720"
  >
    <TextField
      v-model="draft.name"
      field="name"
      :label="t('forms.name')"
      :placeholder="t('rules.nameHint')"
    />
    <div class="field-grid" style="--min-field-width: 180px">
      <ShortSelect
        v-model="draft.match"
        :label="t('rules.match')"
        :options="KEYWORD_MATCHES.map((id) => ({ id, name: t(`rules.matches.${id}`) }))"
      />
      <TextField
        v-if="draft.match !== 'any'"
        v-model="draft.keyword"
        :field="['query', 'queryContains']"
        :label="t('rules.keyword')"
        required
      />
      <PageSelect v-model="draft.pageKey" :field="PAGE_FIELDS" :lookups />
    </div>
    <p v-if="body.everywhere" class="note">{{ t('rules.everywhereNote') }}</p>
    <PeriodFields v-model="draft.period" />
    <FieldGroup class="stack tight" :field="ACTION_FIELDS">
      <legend>
        <b>{{ t('rules.actions') }}</b>
      </legend>
      <p class="note">{{ t('rules.actionsNote') }}</p>
      <RuleEntryList :entries="draft.entries" :lookups @edit="applyEdit" />
      <AddRuleEntry :lookups :within="fromCategoryKey(draft.pageKey)" @edit="applyEdit" />
    </FieldGroup>
    <LinkField
      v-if="!body.everywhere"
      v-model="draft.redirect"
      field="redirect"
      :label="t('rules.redirect')"
    />
    <ElAlert
      v-if="replaced"
      type="warning"
      :title="t('rules.replaces', { what: labels.what(replaced) })"
      :closable="false"
      show-icon
    />
  </FormDialog>
</template>
