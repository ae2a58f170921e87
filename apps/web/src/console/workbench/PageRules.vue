<script setup lang="ts">
/** The rule that the workbench's edits go to, and every other rule that applies to the page. */
import { Edit } from '@element-plus/icons-vue';
import type { Rule } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import RowAction from '../lists/RowAction.vue';
import AddRuleEntry from '../rules/AddRuleEntry.vue';
import RuleEntryList from '../rules/RuleEntryList.vue';
import RuleSummary from '../rules/RuleSummary.vue';
import { toEntries, type RuleEdit } from '../rules/rule-entries';
import type { RuleLookups } from '../rules/rule-lookups';
import { useRuleLabels } from '../rules/use-rule-labels';
import { canEdit } from '../session/role';
import EditPeriodField from './EditPeriodField.vue';
import type { WorkbenchView } from './use-workbench-view';

const { lookups } = defineProps<{
  view: WorkbenchView;
  pageRule: Rule | undefined;
  otherRules: Rule[];
  /** Whether the previewed moment is in the period that edits go to. */
  isInPeriod: boolean;
  lookups: RuleLookups;
}>();
defineEmits<{ edit: [edit: RuleEdit]; open: [rule: Rule] }>();
const { t } = useI18n();
const labels = useRuleLabels(() => lookups);
</script>

<template>
  <section class="card stack tight" :aria-label="t('workbench.rule')">
    <div class="row space-between">
      <h2>{{ t('workbench.rule') }}</h2>
      <RowAction
        v-if="canEdit && pageRule"
        :icon="Edit"
        :label="t('forms.edit')"
        :target="labels.title(pageRule)"
        @click="$emit('open', pageRule)"
      />
    </div>
    <EditPeriodField :period="view.period" :lookups />
    <p v-if="!isInPeriod" class="note">{{ t('workbench.outsidePeriod') }}</p>
    <template v-else>
      <p v-if="!pageRule" class="note">{{ t(canEdit ? 'workbench.noRule' : 'lists.empty') }}</p>
      <RuleEntryList :entries="toEntries(pageRule)" :lookups @edit="$emit('edit', $event)" />
      <details v-if="canEdit">
        <summary class="note">{{ t('workbench.addEntry') }}</summary>
        <AddRuleEntry
          :lookups
          :within="{ ...view.search, collection: undefined }"
          @edit="$emit('edit', $event)"
        />
      </details>
    </template>
  </section>
  <section v-if="otherRules.length > 0" class="card stack tight" :aria-label="t('workbench.otherRules')">
    <h2>{{ t('workbench.otherRules') }}</h2>
    <ul class="entries">
      <li v-for="rule in otherRules" :key="rule.id">
        <RuleSummary :rule :lookups />
        <RowAction
          v-if="canEdit"
          :icon="Edit"
          :label="t('forms.edit')"
          :target="labels.title(rule)"
          @click="$emit('open', rule)"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
details[open] summary {
  margin-bottom: 8px;
}
</style>
