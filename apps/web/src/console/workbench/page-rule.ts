/** The rule that is for exactly the workbench's page and period, and the code that saves edits to it. */
import type { Rule, SearchExplanation } from '@huojia/contracts';
import { currentTime, periodKey } from '../periods/period-state';
import { toActions, toEntries, type RuleEdit } from '../rules/rule-entries';
import { toPageKey } from '../rules/rule-page';
import { saveRecord } from '../session/records';
import { staffRequest } from '../session/session';
import { momentWithin, type WorkbenchView } from './use-workbench-view';

/** `rules` all apply to the view, so a query among them is the view's keyword, however either is spelt. */
export function findPageRule(rules: readonly Rule[], { condition, period }: WorkbenchView): Rule | undefined {
  return rules.find(
    (rule) =>
      rule.queryContains === undefined &&
      (rule.query === undefined) === (condition.query === undefined) &&
      toPageKey(rule) === toPageKey(condition) &&
      periodKey(rule) === periodKey(period),
  );
}

async function fetchPageRule(view: WorkbenchView): Promise<Rule | undefined> {
  // Outside its period a rule is not listed, and saving a new one would then replace it.
  const moment = view.time ?? currentTime();
  const time = Math.floor(momentWithin(view.period, moment) ?? moment);
  const body = { ...view.search, time, pageSize: 1 };
  return findPageRule((await staffRequest<SearchExplanation>('list/explain', { body })).rules, view);
}

let editQueue: Promise<unknown> = Promise.resolve();

/** Saving replaces the whole rule, so edits are queued, and each one is applied to a freshly fetched rule. */
export function editPageRule(view: WorkbenchView, edit: RuleEdit): Promise<void> {
  const saving = editQueue.then(async () => {
    const rule = await fetchPageRule(view);
    const entries = edit(toEntries(rule));
    if (entries.length > 0 || rule?.redirect) {
      const scope = rule ?? { ...view.condition, ...view.period };
      await saveRecord('list/rules', rule?.id, { ...scope, ...toActions(entries) });
    } else if (rule) await staffRequest(`list/rules/${rule.id}`, { method: 'DELETE' });
  });
  editQueue = saving.catch(() => undefined);
  return saving;
}
