/** Edits to a query rule, each a pure function of the rule's actions, and the code that saves them. */
import type { Rule, SearchExplanation, SkuId } from '@huojia/contracts';
import { staffRequest } from '../session/session';

type Actions = Pick<Rule, 'pin' | 'hide' | 'boost'>;
export type RuleEdit = (actions: Actions) => Actions;

const NO_ACTIONS: Actions = { pin: [], hide: [], boost: [] };

export const skuIdsInRule = ({ pin, hide, boost }: Actions): SkuId[] => [
  ...pin,
  ...hide,
  ...boost.map(({ skuId }) => skuId),
];

export function removeFromRule(skuId: SkuId): RuleEdit {
  return ({ pin, hide, boost }) => ({
    pin: pin.filter((id) => id !== skuId),
    hide: hide.filter((id) => id !== skuId),
    boost: boost.filter((entry) => entry.skuId !== skuId),
  });
}

/** A SKU appears in a rule at most once, so a new action replaces any other action for that SKU. */
function replaceAction(skuId: SkuId, add: (others: Actions) => Partial<Actions>): RuleEdit {
  return (actions) => {
    const others = removeFromRule(skuId)(actions);
    return { ...others, ...add(others) };
  };
}

export const pin = (skuId: SkuId): RuleEdit =>
  replaceAction(skuId, (others) => ({ pin: [...others.pin, skuId] }));

export const hide = (skuId: SkuId): RuleEdit =>
  replaceAction(skuId, (others) => ({ hide: [...others.hide, skuId] }));

export const boost = (skuId: SkuId, factor: number): RuleEdit =>
  replaceAction(skuId, (others) => ({ boost: [...others.boost, { skuId, factor }] }));

export function movePin(skuId: SkuId, offset: -1 | 1): RuleEdit {
  return (actions) => {
    const from = actions.pin.indexOf(skuId);
    if (from < 0) return actions;
    return {
      ...actions,
      pin: actions.pin.toSpliced(from, 1).toSpliced(Math.max(0, from + offset), 0, skuId),
    };
  };
}

let editQueue: Promise<unknown> = Promise.resolve();

/** Saving replaces the whole rule, so edits are queued, and each one is applied to a freshly fetched rule. */
export function editRule(keyword: string, edit: RuleEdit): Promise<void> {
  const saving = editQueue.then(async () => {
    const { rule } = await staffRequest<SearchExplanation>('list/explain', {
      body: { keyword, pageSize: 1 },
    });
    const actions = edit(rule ?? NO_ACTIONS);
    if (skuIdsInRule(actions).length > 0)
      await staffRequest('list/rules', { body: { ...actions, query: rule?.query ?? keyword } });
    else if (rule) await staffRequest(`list/rules/${rule.id}`, { method: 'DELETE' });
  });
  editQueue = saving.catch(() => undefined);
  return saving;
}
