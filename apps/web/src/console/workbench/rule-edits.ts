import type { Rule, SearchExplanation, SkuId } from '@huojia/contracts';
import { staffCall } from '../session/session';

type Actions = Pick<Rule, 'pin' | 'hide' | 'boost'>;
export type RuleEdit = (actions: Actions) => Actions;

const NO_ACTIONS: Actions = { pin: [], hide: [], boost: [] };

export const skusIn = ({ pin, hide, boost }: Actions): SkuId[] => [
  ...pin,
  ...hide,
  ...boost.map(({ skuId }) => skuId),
];

export function release(skuId: SkuId): RuleEdit {
  return ({ pin, hide, boost }) => ({
    pin: pin.filter((each) => each !== skuId),
    hide: hide.filter((each) => each !== skuId),
    boost: boost.filter((each) => each.skuId !== skuId),
  });
}

/** A rule names a SKU once, so each action takes the place of any other. */
function instead(skuId: SkuId, add: (others: Actions) => Partial<Actions>): RuleEdit {
  return (actions) => {
    const others = release(skuId)(actions);
    return { ...others, ...add(others) };
  };
}

export const pin = (skuId: SkuId): RuleEdit => instead(skuId, (others) => ({ pin: [...others.pin, skuId] }));

export const hide = (skuId: SkuId): RuleEdit =>
  instead(skuId, (others) => ({ hide: [...others.hide, skuId] }));

export const boost = (skuId: SkuId, factor: number): RuleEdit =>
  instead(skuId, (others) => ({ boost: [...others.boost, { skuId, factor }] }));

export function movePin(skuId: SkuId, by: -1 | 1): RuleEdit {
  return (actions) => {
    const from = actions.pin.indexOf(skuId);
    if (from < 0) return actions;
    return { ...actions, pin: actions.pin.toSpliced(from, 1).toSpliced(Math.max(0, from + by), 0, skuId) };
  };
}

let lastEdit: Promise<unknown> = Promise.resolve();

/** A save replaces the whole rule. So edits take turns, and each starts from the rule as it is by then. */
export function editRule(keyword: string, edit: RuleEdit): Promise<void> {
  const saving = lastEdit.then(async () => {
    const { rule } = await staffCall<SearchExplanation>('list/explain', { body: { keyword, pageSize: 1 } });
    const actions = edit(rule ?? NO_ACTIONS);
    if (skusIn(actions).length > 0)
      await staffCall('list/rules', { body: { ...actions, query: rule?.query ?? keyword } });
    else if (rule) await staffCall(`list/rules/${rule.id}`, { method: 'DELETE' });
  });
  lastEdit = saving.catch(() => undefined);
  return saving;
}
