<script setup lang="ts">
/** Creates or edits a rule: where and when it applies, its actions, and its redirect. */
import type { Rule, RuleInput } from '@huojia/contracts';
import { ElAlert } from 'element-plus';
import { computed, reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import { fromCategoryKey } from '../categories/category-key';
import FormDialog from '../dialogs/FormDialog.vue';
import LinkField from '../forms/LinkField.vue';
import ShortSelect from '../forms/ShortSelect.vue';
import TextField from '../forms/TextField.vue';
import PeriodFields from '../periods/PeriodFields.vue';
import { periodKey } from '../periods/period-state';
import { saveRecord } from '../session/save-record';
import AddRuleEntry from './AddRuleEntry.vue';
import PageSelect from './PageSelect.vue';
import RuleEntryList from './RuleEntryList.vue';
import { KEYWORD_MATCHES, toRuleBody, toRuleDraft } from './rule-draft';
import type { RuleEdit } from './rule-entries';
import type { RuleLookups } from './rule-lookups';
import { toPageKey } from './rule-page';
import { useRuleLabels } from './use-rule-labels';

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
const labels = useRuleLabels(() => lookups);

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
</script>

<template>
  <FormDialog
    :title="t(rule ? 'rules.edit' : 'rules.create')"
    :submit="() => saveRecord('list/rules', rule?.id, body)"
    :incomplete="draft.entries.length === 0 && !body.redirect"
    :width="720"
  >
    <TextField v-model="draft.name" :label="t('forms.name')" :placeholder="t('rules.nameHint')" />
    <div class="field-grid" style="--min-field-width: 180px">
      <ShortSelect
        v-model="draft.match"
        :label="t('rules.match')"
        :options="KEYWORD_MATCHES.map((id) => ({ id, name: t(`rules.matches.${id}`) }))"
      />
      <TextField v-if="draft.match !== 'any'" v-model="draft.keyword" :label="t('rules.keyword')" required />
      <PageSelect v-model="draft.pageKey" :lookups />
    </div>
    <p v-if="body.everywhere" class="note">{{ t('rules.everywhereNote') }}</p>
    <PeriodFields v-model="draft.period" />
    <fieldset class="stack tight">
      <legend>
        <b>{{ t('rules.actions') }}</b>
      </legend>
      <p class="note">{{ t('rules.actionsNote') }}</p>
      <RuleEntryList :entries="draft.entries" :lookups @edit="applyEdit" />
      <AddRuleEntry :lookups :within="fromCategoryKey(draft.pageKey)" @edit="applyEdit" />
    </fieldset>
    <LinkField v-if="!body.everywhere" v-model="draft.redirect" :label="t('rules.redirect')" />
    <ElAlert
      v-if="replaced"
      type="warning"
      :title="t('rules.replaces', { what: labels.what(replaced) })"
      :closable="false"
      show-icon
    />
  </FormDialog>
</template>
