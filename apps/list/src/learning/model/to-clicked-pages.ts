/** Weighs one topic's interactions, and gathers them by the page that they were on. */
import { groupBy, sumBy, uniqBy } from 'es-toolkit';
import type { ResultPage } from '../../events/identity/result-page';
import type { Interaction } from '../../events/storage/interaction.entity';
import type { ClickedPage } from './click-model';

/** Nothing is learned from fewer addresses than this. */
export const MIN_SOURCES = 10;
const HALF_LIFE_MS = 30 * 86_400_000;
const CONVERSION_WEIGHT = 3;
/** All of one address's clicks together weigh at most this. */
const MAX_SOURCE_WEIGHT = 8;

export type Click = Pick<
  Interaction,
  'visitor' | 'source' | 'spuId' | 'time' | 'pageId' | 'hitIndex' | 'isConverted'
>;

/** A visitor counts once for each product, and so does an address, on however many days they came. */
export function toClickedPages(
  interactions: readonly Click[],
  pages: ReadonlyMap<number, Pick<ResultPage, 'offset' | 'spuIds' | 'isRanked'>>,
  now: number,
): ClickedPage[] {
  const strongestFirst = interactions
    .filter(({ pageId }) => pages.get(pageId)?.isRanked)
    .map((each) => ({ ...each, weight: weightOf(each, now) }))
    .sort((a, b) => b.weight - a.weight);
  const ofVisitors = uniqBy(strongestFirst, ({ visitor, spuId }) => `${visitor} ${spuId}`);
  const ofSources = uniqBy(ofVisitors, ({ source, spuId }) => `${source} ${spuId}`);
  const bySource = Object.values(groupBy(ofSources, ({ source }) => source));
  if (bySource.length < MIN_SOURCES) return [];
  const counted = bySource.flatMap((ofSource) => {
    const share = Math.min(1, MAX_SOURCE_WEIGHT / sumBy(ofSource, ({ weight }) => weight));
    return ofSource.map((each) => ({ ...each, weight: share * each.weight }));
  });

  // A conversion is still one observation. Scaling keeps the clicks from seeming more certain than they are.
  const scale = Math.min(
    1,
    sumBy(counted, ({ weight }) => weight) / sumBy(counted, ({ weight }) => weight ** 2),
  );
  const clicked = new Map<number, ClickedPage>();
  for (const { pageId, hitIndex, weight } of counted) {
    const { offset = 0, spuIds = [] } = pages.get(pageId) ?? {};
    const page = clicked.get(pageId) ?? {
      offset,
      spuIds,
      clicks: spuIds.map(() => 0),
      sources: spuIds.map(() => 0),
    };
    page.clicks[hitIndex] = (page.clicks[hitIndex] ?? 0) + scale * weight;
    page.sources[hitIndex] = (page.sources[hitIndex] ?? 0) + 1;
    clicked.set(pageId, page);
  }
  return [...clicked.values()];
}

function weightOf({ time, isConverted }: Click, now: number): number {
  return (isConverted ? CONVERSION_WEIGHT : 1) * 0.5 ** (Math.max(0, now - time) / HALF_LIFE_MS);
}
