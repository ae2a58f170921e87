/**
 * Moves pinned goods to their positions. The engine ranks all pinned goods first, so this only reorders the first hits.
 * Each place keeps its sort values, and so a cursor still continues after the place where its page ended.
 */
import { sortBy } from 'es-toolkit';
import { pinFinder, type AppliedRules } from '../../engine/applied-rules';
import type { IndexedGoods } from '../../engine/indexed-goods';
import type { EngineResult, Hit, Page, SearchCriteria, SearchEngine } from '../../engine/search-engine';

/** In a list of SKUs, a pinned product has a hit for each variant. Up to this many of them are moved. */
const MAX_MOVED_VARIANTS = 100;

export async function placePins(
  engine: SearchEngine,
  criteria: SearchCriteria,
  page: Page,
  { hits, total }: EngineResult,
): Promise<Hit[]> {
  const { param, rules } = criteria;
  const lastPosition = Math.max(0, ...(rules?.pins.map(({ position }) => position ?? 0) ?? []));
  if (!rules || lastPosition === 0 || param.order.by !== 'relevance' || hits.length === 0) return hits;
  const size = Math.min(total, lastPosition + (param.groupBy ? rules.pins.length : MAX_MOVED_VARIANTS));
  if (page.skip >= size) return hits;

  const hasHead = page.skip === 0 && !page.after && hits.length >= size;
  const head = (hasHead ? hits.slice(0, size) : await findHead(engine, criteria, size)).map(
    ({ goods }) => goods,
  );
  const placed = reorder(head, rules);
  const replacements = new Map(head.map(({ id }, index) => [id, placed[index]]));
  return hits.map(({ goods, sortValues }) => ({ goods: replacements.get(goods.id) ?? goods, sortValues }));
}

async function findHead(engine: SearchEngine, criteria: SearchCriteria, size: number): Promise<Hit[]> {
  // A search by labels counts only the facets that it names.
  const { refinements = [] } = criteria.param.labelled ?? {};
  const param = { ...criteria.param, labelled: { refinements, facets: [], valuesPerFacet: 0, ranges: [] } };
  return (await engine.search({ ...criteria, param }, { skip: 0, take: size })).hits;
}

function reorder(head: readonly IndexedGoods[], rules: AppliedRules): IndexedGoods[] {
  const findPin = pinFinder(rules);
  const entries = head.map((goods) => ({ goods, position: rules.pins[findPin(goods)]?.position ?? 0 }));
  const placed = entries.filter(({ position }) => position === 0).map(({ goods }) => goods);
  let nextFree = 0;
  for (const { goods, position } of sortBy(entries, ['position'])) {
    if (position === 0) continue;
    const index = Math.max(position - 1, nextFree);
    placed.splice(index, 0, goods);
    nextFree = index + 1;
  }
  return placed;
}
