/** What the rules that apply to one search do to its goods. Both engines rank by the same numbers. */
import { tagKeyOf, type Boost, type Pin, type RuleTarget } from '@huojia/contracts';
import { filterTermsOfValue, selectionTermsOf } from './attribute-terms';
import type { IndexedGoods } from './indexed-goods';

/** Higher than any text score. Pinned goods get multiples of it, so that they come first and keep their order. */
const PIN_BOOST = 1e6;
/** All factors together multiply a score by at most this, which keeps boosted goods behind pinned ones. */
export const MAX_FACTOR = 1000;
/** With no keyword, this keeps sold-out goods behind those in stock, however they are boosted. */
export const SOLD_OUT_RANK = 1e-6;
export const BURIED_FACTOR = 1e-12;

export interface AppliedRules {
  /** Goods take the place of the first pin that they match. */
  pins: readonly Pin[];
  /** The pinned goods that are hits whatever their text. */
  added: readonly RuleTarget[];
  hidden: readonly RuleTarget[];
  boosts: readonly Boost[];
  buried: readonly RuleTarget[];
}

export const NO_RULES: AppliedRules = { pins: [], added: [], hidden: [], boosts: [], buried: [] };

export const withoutPins = (rules = NO_RULES): AppliedRules => ({ ...rules, pins: [], added: [] });

export const onlyHiding = ({ hidden } = NO_RULES): AppliedRules => ({ ...NO_RULES, hidden });

export const changesScores = ({ boosts, buried } = NO_RULES): boolean => boosts.length + buried.length > 0;

export const changesOrder = (rules = NO_RULES): boolean => rules.pins.length > 0 || changesScores(rules);

export const pinBoostAt = (index: number, { pins }: AppliedRules): number =>
  PIN_BOOST * (pins.length - index);

/** The values of each indexed field, of which goods must have one. */
export interface TargetValues {
  id: number[];
  spuId: number[];
  tmId: number[];
  tags: string[];
  attrKeys: string[];
}

export function targetValuesOf(targets: readonly RuleTarget[]): TargetValues {
  return {
    id: targets.flatMap(({ skuId }) => skuId ?? []),
    spuId: targets.flatMap(({ spuId }) => spuId ?? []),
    tmId: targets.flatMap(({ tmId }) => tmId ?? []),
    tags: targets.flatMap(({ tag }) => (tag === undefined ? [] : tagKeyOf(tag))),
    attrKeys: targets.flatMap(({ attrId, attrValue = '' }) =>
      attrId === undefined ? [] : selectionTermsOf(attrId, attrValue, { byFamily: true }),
    ),
  };
}

/** What a target can name goods by. */
export type Targeted = Pick<IndexedGoods, 'id' | 'spuId' | 'tmId' | 'tags' | 'attrs'>;

export function matcherOf(targets: readonly RuleTarget[] = []): (goods: Targeted) => boolean {
  if (targets.length === 0) return () => false;
  const values = targetValuesOf(targets);
  const skuIds = new Set(values.id);
  const spuIds = new Set(values.spuId);
  const brandIds = new Set<number | null>(values.tmId);
  const tagKeys = new Set(values.tags);
  const attrKeys = new Set(values.attrKeys);
  return ({ id, spuId, tmId, tags = [], attrs }) =>
    skuIds.has(id) ||
    spuIds.has(spuId) ||
    brandIds.has(tmId) ||
    (tagKeys.size > 0 && tags.some((tag) => tagKeys.has(tagKeyOf(tag)))) ||
    (attrKeys.size > 0 && attrs.some((attr) => filterTermsOfValue(attr).some((term) => attrKeys.has(term))));
}

/** Returns a function that gives the index of the first pin that goods match, or -1. */
export function pinFinder({ pins } = NO_RULES): (goods: Targeted) => number {
  const matchers = pins.map((pin) => matcherOf([pin]));
  return (goods) => matchers.findIndex((matches) => matches(goods));
}

/** Returns a function that gives the product of the factors by which goods are boosted and buried. */
export function factorReader({ boosts, buried } = NO_RULES): (goods: Targeted) => number {
  const factors = boosts.map((boost) => ({ matches: matcherOf([boost]), factor: boost.factor }));
  if (buried.length > 0) factors.push({ matches: matcherOf(buried), factor: BURIED_FACTOR });
  return (goods) =>
    factors.reduce((total, { matches, factor }) => (matches(goods) ? total * factor : total), 1);
}
