import type { Rule, RuleCondition } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { toCategoryKey } from '../categories/category-key';
import { RULE_ACTIONS, toEntries } from './rule-entries';
import type { RuleLookups } from './rule-lookups';

interface RuleLabels {
  /** Where a rule applies, such as "Searches for “tea” · Category Drinks". */
  where: (condition: RuleCondition) => string;
  /** What it does, such as "Pinned 2 · Hidden 1". */
  what: (rule: Rule) => string;
  /** Its name, or where it applies if it has none. */
  title: (rule: Rule) => string;
}

/** Returns functions that put rules into words. */
export function useRuleLabels(getLookups: () => RuleLookups): RuleLabels {
  const { t } = useI18n();

  function where(condition: RuleCondition): string {
    const { query, queryContains, collectionId } = condition;
    const { categories, collections } = getLookups();
    const categoryKey = toCategoryKey(condition);
    const named = (kind: string, name = t('savedSearch.unknown')): string =>
      t(`rules.where.${kind}`, { name });
    const parts = [
      query && named('query', query),
      queryContains && named('queryContains', queryContains),
      categoryKey && named('category', categories.find(({ id }) => id === categoryKey)?.name),
      collectionId && named('collection', collections.find(({ id }) => id === collectionId)?.title),
    ];
    return parts.filter(Boolean).join(' · ') || t('rules.where.everywhere');
  }

  function what(rule: Rule): string {
    const entries = toEntries(rule);
    const counts = RULE_ACTIONS.map((action) => {
      const { length } = entries.filter((entry) => entry.action === action);
      return length > 0 && `${t(`rules.done.${action}`)} ${length}`;
    });
    return [...counts, rule.redirect && t('rules.redirectsTo', { address: rule.redirect })]
      .filter(Boolean)
      .join(' · ');
  }

  return { where, what, title: (rule) => rule.name ?? where(rule) };
}
