/** Turns the clicks on one query's or category's pages into factors for its products' scores. */
import type { LearnedEvidence } from '@huojia/contracts';
import { clamp, orderBy, round, sumBy } from 'es-toolkit';
import {
  attractivenessOf,
  fitEvidence,
  gatherEvidence,
  type ClickedPage,
  type Evidence,
  type PositionBias,
} from './click-model';

/** Factors are powers of this, so that the engine needs one clause for each level and not for each product. */
const STEP = Math.SQRT2;
const MAX_LEVEL = 8;
/** Text scores differ several times over within a page, so attractiveness must count for more than itself to reorder it. */
const EXPONENT = 3;
const MIN_PRIOR_CLICKS = 2;
const MAX_PRODUCTS = 100;
/** The clicks must differ from what their positions would earn by this many standard deviations. */
const MIN_DEVIATIONS = 2;
/** Keeps one click in a position that is hardly ever looked at from passing that test. */
const MIN_VARIANCE = 0.1;
/** Clicks from fewer addresses than this never raise a product, so that nobody can promote their own. */
const MIN_SOURCES_TO_RISE = 3;

export type LearnedProduct = LearnedEvidence & { spuId: number };

/**
 * Returns nothing while the clicks could be down to position and chance. Beyond that, the less the products differ,
 * the more each is shrunk toward no change (empirical Bayes).
 */
export function learnFactors(pages: readonly ClickedPage[], bias: PositionBias): LearnedProduct[] {
  const sources = new Map<number, number>();
  for (const page of pages)
    page.spuIds.forEach((spuId, index) =>
      sources.set(spuId, (sources.get(spuId) ?? 0) + (page.sources[index] ?? 0)),
    );
  const credible = ([spuId, { clicks, expectedClicks }]: [number, Evidence]): Evidence => ({
    clicks: (sources.get(spuId) ?? 0) < MIN_SOURCES_TO_RISE ? Math.min(clicks, expectedClicks) : clicks,
    expectedClicks,
  });
  const variance = varianceBeyondChance(Array.from(gatherEvidence(pages, bias), credible));
  if (!(variance > 0)) return [];
  const priorClicks = Math.max(MIN_PRIOR_CLICKS, 1 / variance);
  const products = Array.from(fitEvidence(pages, bias, priorClicks), ([spuId, evidence]) => {
    const level = Math.round(
      (EXPONENT * Math.log(attractivenessOf(credible([spuId, evidence]), priorClicks))) / Math.log(STEP),
    );
    return {
      spuId,
      factor: round(STEP ** clamp(level, -MAX_LEVEL, MAX_LEVEL), 4),
      clicks: round(evidence.clicks, 1),
      expectedClicks: round(evidence.expectedClicks, 1),
    };
  });
  const moved = products.filter(({ factor }) => factor !== 1);
  return orderBy(moved, [({ clicks, expectedClicks }) => clicks + expectedClicks], ['desc']).slice(
    0,
    MAX_PRODUCTS,
  );
}

/** Estimates the variance of the products' attractiveness, from what chance does not explain of Pearson's chi-square. */
function varianceBeyondChance(products: readonly Evidence[]): number {
  const chiSquare = sumBy(
    products,
    ({ clicks, expectedClicks }) => (clicks - expectedClicks) ** 2 / (expectedClicks + MIN_VARIANCE),
  );
  const freedom = products.length - 1;
  if (freedom < 1) return 0;
  return (
    (chiSquare - freedom - MIN_DEVIATIONS * Math.sqrt(2 * freedom)) / sumBy(products, ({ clicks }) => clicks)
  );
}
