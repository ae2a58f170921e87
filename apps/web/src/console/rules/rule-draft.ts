import type { Rule, RuleCondition, RuleInput } from '@huojia/contracts';
import { toPeriod, toPeriodDraft, type PeriodDraft } from '../periods/period-draft';
import { toActions, toEntries, type RuleEntry } from './rule-entries';
import { ANY_PAGE, fromPageKey, toPageKey } from './rule-page';

export const KEYWORD_MATCHES = ['query', 'queryContains', 'any'] as const;

/** The state of the rule form. */
export interface RuleDraft {
  name: string;
  match: (typeof KEYWORD_MATCHES)[number];
  keyword: string;
  pageKey: string;
  period: PeriodDraft;
  entries: RuleEntry[];
  redirect: string;
}

function matchOf(rule: Rule | undefined): RuleDraft['match'] {
  if (!rule || rule.query) return 'query';
  return rule.queryContains ? 'queryContains' : 'any';
}

export function toRuleDraft(rule?: Rule): RuleDraft {
  return {
    name: rule?.name ?? '',
    match: matchOf(rule),
    keyword: rule?.query ?? rule?.queryContains ?? '',
    pageKey: toPageKey(rule ?? {}),
    period: toPeriodDraft(rule),
    entries: toEntries(rule),
    redirect: rule?.redirect ?? '',
  };
}

export function toCondition({ match, keyword, pageKey }: RuleDraft): RuleCondition {
  if (match !== 'any') return { [match]: keyword.trim(), ...fromPageKey(pageKey) };
  return pageKey === ANY_PAGE ? { everywhere: true } : fromPageKey(pageKey);
}

export function toRuleBody(draft: RuleDraft): RuleInput {
  const condition = toCondition(draft);
  return {
    name: draft.name.trim() || undefined,
    ...condition,
    ...toPeriod(draft.period),
    ...toActions(draft.entries),
    // A redirect everywhere would leave no search to show, so the form does not offer one.
    redirect: condition.everywhere ? undefined : draft.redirect.trim() || undefined,
  };
}
