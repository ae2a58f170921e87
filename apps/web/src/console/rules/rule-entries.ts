/** A rule's actions as one list, and the edits to that list. Each edit is a pure function. */
import type { Pin, RuleInput, RuleTarget } from '@huojia/contracts';

export const RULE_ACTIONS = ['pin', 'boost', 'bury', 'hide'] as const;
export type RuleAction = (typeof RULE_ACTIONS)[number];

export const MAX_POSITION = 100;
const DEFAULT_BOOST = 2;

export interface RuleEntry {
  action: RuleAction;
  target: RuleTarget;
  /** A pin's place, counted from 1. Pins without one come first, in the order of the list. */
  position?: number;
  factor?: number;
}

export type RuleEdit = (entries: readonly RuleEntry[]) => RuleEntry[];

/** Equal targets have equal keys. Tags that differ only in case or width are one tag. */
export function targetKey({ skuId, spuId, tmId, tag, attrId, attrValue }: RuleTarget): string {
  return JSON.stringify([skuId, spuId, tmId, tag?.normalize('NFKC').toLowerCase(), attrId, attrValue]);
}

export const isProduct = ({ skuId, spuId }: RuleTarget): boolean => (skuId ?? spuId) !== undefined;

export function toEntries(rule: RuleInput | undefined): RuleEntry[] {
  if (!rule) return [];
  const expand = (spuIds: readonly number[] = [], targets: readonly (number | Pin)[]): Pin[] => [
    ...spuIds.map((spuId) => ({ spuId })),
    ...targets.map((target) => (typeof target === 'number' ? { skuId: target } : target)),
  ];
  return [
    ...expand(rule.pinSpus, rule.pin).map(({ position, ...target }): RuleEntry => ({
      action: 'pin',
      target,
      position,
    })),
    ...rule.boost.map(({ factor, ...target }): RuleEntry => ({ action: 'boost', target, factor })),
    ...(rule.bury ?? []).map((target): RuleEntry => ({ action: 'bury', target })),
    ...expand(rule.hideSpus, rule.hide).map((target): RuleEntry => ({ action: 'hide', target })),
  ];
}

/** The short forms are emptied, so that the result can be spread over a saved rule. */
export function toActions(
  entries: readonly RuleEntry[],
): Pick<RuleInput, RuleAction | 'pinSpus' | 'hideSpus'> {
  const having = (action: RuleAction): RuleEntry[] => entries.filter((entry) => entry.action === action);
  return {
    pinSpus: undefined,
    hideSpus: undefined,
    pin: having('pin').map(({ target, position }) => ({ ...target, position })),
    boost: having('boost').map(({ target, factor = DEFAULT_BOOST }) => ({ ...target, factor })),
    bury: having('bury').map(({ target }) => target),
    hide: having('hide').map(({ target }) => target),
  };
}

export function removeTargets(...targets: RuleTarget[]): RuleEdit {
  const keys = targets.map(targetKey);
  return (entries) => entries.filter(({ target }) => !keys.includes(targetKey(target)));
}

/** A rule names a target at most once, so a new action replaces any other action for that target. */
export function setAction(action: RuleAction, target: RuleTarget): RuleEdit {
  const factor = action === 'boost' ? DEFAULT_BOOST : undefined;
  return (entries) => [...removeTargets(target)(entries), { action, target, factor }];
}

export function updateEntry(target: RuleTarget, changes: Pick<RuleEntry, 'position' | 'factor'>): RuleEdit {
  return (entries) =>
    entries.map((entry) =>
      targetKey(entry.target) === targetKey(target) ? { ...entry, ...changes } : entry,
    );
}

/**
 * The pins whose order against this one is set by the list. Products always come before brands, tags and values, so
 * the two kinds are ordered apart.
 */
export function orderedPinsLike(target: RuleTarget, entries: readonly RuleEntry[]): RuleEntry[] {
  return entries.filter(
    (entry) =>
      entry.action === 'pin' && entry.position === undefined && isProduct(entry.target) === isProduct(target),
  );
}

export function movePin(target: RuleTarget, offset: -1 | 1): RuleEdit {
  return (entries) => {
    const pins = orderedPinsLike(target, entries);
    const index = pins.findIndex((entry) => targetKey(entry.target) === targetKey(target));
    const moved = pins[index];
    const neighbour = pins[index + offset];
    if (!moved || !neighbour) return [...entries];
    return entries.with(entries.indexOf(moved), neighbour).with(entries.indexOf(neighbour), moved);
  };
}

/**
 * Pins a product to a place, as dropping it there would: the pins between its old and its new place move by one. The
 * default for `from` is a product that was not in the list.
 */
export function placeAt(target: RuleTarget, to: number, from = Infinity): RuleEdit {
  function shifted(position: number): number {
    if (position >= to && position < from) return position + 1;
    return position <= to && position > from ? position - 1 : position;
  }
  return (entries) => {
    const taken = new Set([to]);
    const others = removeTargets(target)(entries).map((entry) => {
      if (entry.position === undefined) return entry;
      let position = shifted(entry.position);
      // A pin of goods that are off sale is not shown, but it still has a position that another could land on.
      while (taken.has(position)) position += 1;
      taken.add(position);
      return { ...entry, position };
    });
    return [...others, { action: 'pin', target, position: to }];
  };
}
