import type { Condition } from '@huojia/search/text';
import type { Matching } from '../search-engine';
import { commonFilterOf } from '../selections';
import type { Shelf } from './goods-indices';
import { holdersOf } from './holders';
import type { OnSale } from './to-document';

export type Visit = (document: OnSale, shelfPlace: number, number: number) => void;

/** The goods on sale that the condition finds, with those that the rule pins and without those that it hides. */
export function forEachFound(
  shelves: readonly Shelf[],
  { condition, rule }: { condition?: Condition } & Pick<Matching, 'rule'>,
  visit: Visit,
): void {
  const [pinned, hidden] = [new Set(rule?.pin), new Set(rule?.hide)];
  shelves.forEach((shelf, place) => {
    const { stored, tombstones: dead } = shelf;
    let numbers: Iterable<number> = condition ? holdersOf(condition, shelf) : stored.keys();
    if (pinned.size > 0)
      numbers = new Set([...numbers, ...stored.flatMap(({ id }, number) => (pinned.has(id) ? number : []))]);
    for (const number of numbers) {
      const document = stored[number];
      if (document?.goods && !dead[number] && !hidden.has(document.id)) visit(document, place, number);
    }
  });
}

/** Those that are left by what narrows the hits and every facet alike. */
export function forEachMatch(
  shelves: readonly Shelf[],
  { param, plan, rule, only }: Matching,
  visit: Visit,
): void {
  const passes = commonFilterOf(param);
  const allowed = only && new Set(only);
  forEachFound(
    shelves,
    plan && !only ? { condition: plan.condition, rule } : {},
    (document, place, number) => {
      if (passes(document.goods) && (allowed?.has(document.id) ?? true)) visit(document, place, number);
    },
  );
}
