/** What learning from shoppers does to the scores of one search. Both engines rank by the same numbers. */
import type { IndexedGoods } from './indexed-goods';

/** The scores of these products' goods are multiplied by the factor. Sold-out goods are never promoted. */
export interface LearnedBoost {
  factor: number;
  spuIds: readonly number[];
}

/** With no keyword all goods score alike. This leaves factors their order, and makes any rule's boost outweigh them. */
const BROWSING_EXPONENT = 0.003;

export function forBrowsing(boosts: readonly LearnedBoost[] = []): LearnedBoost[] {
  return boosts.map(({ factor, spuIds }) => ({ factor: factor ** BROWSING_EXPONENT, spuIds }));
}

export function learnedFactorReader(
  boosts: readonly LearnedBoost[] = [],
): (goods: Pick<IndexedGoods, 'spuId' | 'inStock'>) => number {
  if (boosts.length === 0) return () => 1;
  const factors = new Map(boosts.flatMap(({ factor, spuIds }) => spuIds.map((spuId) => [spuId, factor])));
  return ({ spuId, inStock }) => {
    const factor = factors.get(spuId) ?? 1;
    return inStock ? factor : Math.min(factor, 1);
  };
}

/** Reorders hits that were chosen without learning. Their goods must be loaded. */
export function sortByLearned<Hit extends { score: number; goods?: IndexedGoods }>(
  hits: readonly Hit[],
  boosts: readonly LearnedBoost[] | undefined,
): readonly Hit[] {
  if (!boosts) return hits;
  const factorOf = learnedFactorReader(boosts);
  const scoreOf = ({ score, goods }: Hit): number => score * (goods ? factorOf(goods) : 1);
  return hits.toSorted((a, b) => scoreOf(b) - scoreOf(a));
}
