<script setup lang="ts">
/** Lists and manages the merchandising rules, the newest first. */
import type { Rule } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import { useServerClock } from '../../sales/server-clock';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import CreateButton from '../lists/CreateButton.vue';
import EditActions from '../lists/EditActions.vue';
import FilterableList from '../lists/FilterableList.vue';
import { canEdit } from '../session/role';
import { staffRequest } from '../session/session';
import RuleDialog from './RuleDialog.vue';
import RuleSummary from './RuleSummary.vue';
import { useRuleLookups } from './rule-lookups';
import { useRuleLabels } from './use-rule-labels';
import { workbenchLink } from './workbench-link';

type RuleDialogState = { kind: 'edit'; rule?: Rule } | { kind: 'delete'; rule: Rule };

const { t } = useI18n();
useServerClock();
const lookups = useRuleLookups();
const labels = useRuleLabels(() => lookups.value);

const rules = useAsyncData(async (signal) =>
  (await staffRequest<Rule[]>('list/rules', { signal })).reverse(),
);
const { dialog, closeDialog } = useDialog<RuleDialogState>(rules.reload);
const getText = (rule: Rule): string => `${rule.name ?? ''} ${labels.where(rule)}`;
</script>

<template>
  <section class="card stack">
    <div v-if="canEdit">
      <CreateButton :label="t('rules.create')" @click="dialog = { kind: 'edit' }" />
    </div>
    <AsyncContent v-slot="{ data }" :source="rules">
      <FilterableList v-slot="{ pageItems }" :items="data" :get-text :size="20">
        <ul class="entries">
          <li v-for="rule in pageItems" :key="rule.id">
            <RuleSummary :rule :lookups>
              <RouterLink
                v-if="!rule.everywhere"
                class="note link"
                :to="workbenchLink(rule)"
                :aria-label="`${t('rules.preview')}: ${labels.title(rule)}`"
                >{{ t('rules.preview') }}</RouterLink
              >
            </RuleSummary>
            <EditActions
              :target="labels.title(rule)"
              @edit="dialog = { kind: 'edit', rule }"
              @delete="dialog = { kind: 'delete', rule }"
            />
          </li>
        </ul>
      </FilterableList>
    </AsyncContent>
  </section>

  <RuleDialog
    v-if="dialog?.kind === 'edit'"
    :rule="dialog.rule"
    :lookups
    :saved-rules="rules.data.value"
    @close="closeDialog"
  />
  <DeleteDialog
    v-else-if="dialog"
    :name="labels.title(dialog.rule)"
    :path="`list/rules/${dialog.rule.id}`"
    :note="t('rules.deleteNote')"
    @close="closeDialog"
  >
    <p>
      <b>{{ labels.what(dialog.rule) }}</b>
    </p>
  </DeleteDialog>
</template>
