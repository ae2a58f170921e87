/** Estimates from the shop's own clicks how often each position is looked at, since that depends on its pages' layout. */
import { range } from 'es-toolkit';
import { setImmediate } from 'node:timers/promises';
import {
  biasIndexOf,
  clickRateOf,
  gatherEvidence,
  MAX_POSITION,
  toAttractiveness,
  type ClickedPage,
  type Evidence,
  type PositionBias,
} from './click-model';

/** Until there are clicks, attention is taken to fall with the square root of the position. */
const INITIAL_BIAS: PositionBias = range(MAX_POSITION).map((index) => 1 / Math.sqrt(index + 1));
/** How many clicks the initial guess is worth at each position. */
const POSITION_PRIOR_CLICKS = 1;
const PRODUCT_PRIOR_CLICKS = 4;
/** The first rounds explain all that they can by position, so that a product gets credit only for what is left. */
const ROUNDS_BY_POSITION = 6;
const ROUNDS = 16;

/**
 * Alternates between the positions and the products. A product that has been shown in several positions is what tells
 * the two apart. It yields to the event loop between rounds.
 * @param topics for each query or category, its clicked pages
 */
export async function estimatePositionBias(topics: readonly ClickedPage[][]): Promise<PositionBias> {
  let bias = INITIAL_BIAS;
  const attractiveness = topics.map(() => new Map<number, number>());
  for (let round = 0; round < ROUNDS; round++) {
    const positions = bias.map((value) => ({
      clicks: POSITION_PRIOR_CLICKS,
      expectedClicks: POSITION_PRIOR_CLICKS / value,
    }));
    for (const [topic, pages] of topics.entries()) {
      if (round >= ROUNDS_BY_POSITION)
        attractiveness[topic] = toAttractiveness(
          gatherEvidence(pages, bias, attractiveness[topic]),
          PRODUCT_PRIOR_CLICKS,
        );
      for (const page of pages) addToPositions(positions, page, bias, attractiveness[topic] ?? new Map());
      if (topic % 50 === 0) await setImmediate();
    }
    bias = fitDecreasing(positions);
  }
  return bias;
}

function addToPositions(
  positions: readonly Evidence[],
  page: ClickedPage,
  bias: PositionBias,
  attractiveness: ReadonlyMap<number, number>,
): void {
  const rate = clickRateOf(page, bias, attractiveness);
  page.spuIds.forEach((spuId, index) => {
    const position = positions[biasIndexOf(page, index)] as Evidence;
    position.clicks += page.clicks[index] ?? 0;
    position.expectedClicks += rate * (attractiveness.get(spuId) ?? 1);
  });
}

/**
 * Returns the likeliest ratios of clicks to expected clicks that never rise, by pooling adjacent violators. Otherwise
 * a shop with one popular query would put its favourite's clicks down to the position.
 */
function fitDecreasing(positions: readonly Evidence[]): number[] {
  const pools: (Evidence & { size: number })[] = [];
  const ratioOf = ({ clicks, expectedClicks }: Evidence): number => clicks / expectedClicks;
  for (const position of positions) {
    const pool = { ...position, size: 1 };
    for (let last = pools.at(-1); last && ratioOf(last) < ratioOf(pool); last = pools.at(-1)) {
      pool.clicks += last.clicks;
      pool.expectedClicks += last.expectedClicks;
      pool.size += last.size;
      pools.pop();
    }
    pools.push(pool);
  }
  return pools.flatMap((pool) => range(pool.size).map(() => ratioOf(pool)));
}
