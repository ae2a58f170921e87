/**
 * The position-based click model: a product's chance of a click is how often its position is looked at, times how
 * attractive it is. Only clicked pages are used, and the model asks which of a page's goods got each click. So
 * searches that nobody follows up, such as a crawler's, count against nothing.
 */

/** Later positions are taken to be looked at as often as this one. */
export const MAX_POSITION = 100;
const ITERATIONS = 8;

/** One page of results, with all the clicks that it got. */
export interface ClickedPage {
  /** The position of its first goods, counted from 0. */
  offset: number;
  /** A product may be shown several times, by different variants. */
  spuIds: readonly number[];
  /** For each of the goods, the sum of its clicks' weights. */
  clicks: number[];
  /** For each of the goods, how many addresses the clicks came from. */
  sources: number[];
}

/** For each position, how often it is looked at. Only the ratios matter. */
export type PositionBias = readonly number[];

export interface Evidence {
  clicks: number;
  /** What a product of attractiveness 1 would have got in its place. */
  expectedClicks: number;
}

export const biasIndexOf = (page: ClickedPage, index: number): number =>
  Math.min(page.offset + index, MAX_POSITION - 1);

/** The posterior mean under a gamma prior with mean 1, which is worth `priorClicks` clicks. */
export const attractivenessOf = ({ clicks, expectedClicks }: Evidence, priorClicks: number): number =>
  (clicks + priorClicks) / (expectedClicks + priorClicks);

/** Returns a page's clicks for each unit of position bias times attractiveness. */
export function clickRateOf(
  page: ClickedPage,
  bias: PositionBias,
  attractiveness: ReadonlyMap<number, number>,
): number {
  let clicks = 0;
  let appeal = 0;
  page.spuIds.forEach((spuId, index) => {
    clicks += page.clicks[index] ?? 0;
    appeal += (bias[biasIndexOf(page, index)] ?? 0) * (attractiveness.get(spuId) ?? 1);
  });
  return clicks / appeal;
}

/** Compares each product's clicks with what its positions would earn beside rivals of the given attractiveness. */
export function gatherEvidence(
  pages: readonly ClickedPage[],
  bias: PositionBias,
  attractiveness: ReadonlyMap<number, number> = new Map(),
): Map<number, Evidence> {
  const bySpuId = new Map<number, Evidence>();
  for (const page of pages) {
    const rate = clickRateOf(page, bias, attractiveness);
    page.spuIds.forEach((spuId, index) => {
      const evidence = bySpuId.get(spuId) ?? { clicks: 0, expectedClicks: 0 };
      evidence.clicks += page.clicks[index] ?? 0;
      evidence.expectedClicks += rate * (bias[biasIndexOf(page, index)] ?? 0);
      bySpuId.set(spuId, evidence);
    });
  }
  return bySpuId;
}

export function toAttractiveness(
  evidence: ReadonlyMap<number, Evidence>,
  priorClicks: number,
): Map<number, number> {
  return new Map(Array.from(evidence, ([spuId, each]) => [spuId, attractivenessOf(each, priorClicks)]));
}

/** Iterates, because a product that was shown beside strong rivals must not be blamed for the clicks that they took. */
export function fitEvidence(
  pages: readonly ClickedPage[],
  bias: PositionBias,
  priorClicks: number,
): Map<number, Evidence> {
  let evidence = gatherEvidence(pages, bias);
  for (let round = 0; round < ITERATIONS; round++)
    evidence = gatherEvidence(pages, bias, toAttractiveness(evidence, priorClicks));
  return evidence;
}
