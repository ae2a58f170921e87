import { MAX_BATCH_SKUS, type Rule, type SearchParam, type SkuId } from '@huojia/contracts';
import { SEARCH } from '@huojia/platform/elasticsearch';
import { HealthService } from '@huojia/platform/nest';
import type { Condition } from '@huojia/search/text';
import type { IndexedGoods } from '../indexed-goods';
import {
  PIN_STEP,
  SearchEngine,
  type EngineResult,
  type Explained,
  type Matching,
  type Page,
  type Scored,
} from '../search-engine';
import { selectionsOf } from '../selections';
import { countLabels } from './count-labels';
import { FacetCounter } from './facet-counter';
import { forEachFound, forEachMatch } from './filters';
import { GoodsIndices, type Shelf } from './goods-indices';
import { Ranking, SORT_VALUES } from './ranking';
import { addSignal, Relevance } from './relevance';
import { spellingsNear } from './spellings';

/** Matches, ranks and counts in this process, on the segments that it has read from Redis. */
export class RedisEngine extends SearchEngine {
  constructor(
    private readonly indices: GoodsIndices,
    private readonly health: HealthService,
  ) {
    super();
    this.health.addCheck(SEARCH, () => indices.shelves());
  }

  async search(matching: Matching, { skip, take, after }: Page): Promise<EngineResult> {
    const { shelves, isPartial } = await this.indices.inService();
    const { param, plan, rule } = matching;
    const byRelevance = param.order.by === 'relevance';
    const relevance = plan && byRelevance && new Relevance(shelves, plan, rule);
    const directions = [...(byRelevance ? [-1] : []), param.order.direction === 'asc' ? 1 : -1, 1];
    const ranking = new Ranking(
      directions,
      skip + take,
      { groupBy: param.groupBy, by: param.order.by },
      after,
    );
    const [selections, facets, sortValueOf] = [
      selectionsOf(param),
      new FacetCounter(param),
      SORT_VALUES[param.order.by],
    ];
    const pins = new Map(rule?.pin.map((id, place, { length }) => [id, PIN_STEP * (length - place)]));
    const found: IndexedGoods[] = [];
    let unpinned = 0;

    forEachMatch(shelves, matching, (document, place, number) => {
      const { id, goods } = document;
      const pin = pins.get(id) ?? 0;
      if (pin === 0) unpinned++;
      const missed = selections.filter(({ holds }) => !holds(goods));
      if (!param.labelled && missed.length <= 1) facets.add(goods, missed[0]?.facet);
      if (missed.length > 0) return;
      found.push(goods);
      const value = sortValueOf(document);
      const rank = relevance ? relevance.score(document, place, number) + pin : Number(goods.inStock);
      ranking.offer({ goods, position: byRelevance ? [rank, value, id] : [value, id] });
    });

    return {
      hits: ranking.finish().slice(skip),
      total: param.groupBy ? ranking.productCount : found.length,
      approximate: isPartial,
      keywordFinds: (plan ? unpinned : found.length) > 0,
      facets: facets.facets(() => countWholeShop(shelves, param)),
      labelled: param.labelled && countLabels(found, param.labelled, param.groupBy !== undefined),
    };
  }

  async best(
    matching: Matching,
    take: number,
    except: readonly IndexedGoods[] = [],
  ): Promise<(Scored & { goods: IndexedGoods })[]> {
    const { groupBy } = matching.param;
    const identity = (goods: IndexedGoods): number => (groupBy ? goods.spuId : goods.id);
    const [shown, selections] = [new Set(except.map(identity)), selectionsOf(matching.param)];
    const isWanted = (goods: IndexedGoods): boolean =>
      !shown.has(identity(goods)) && selections.every(({ holds }) => holds(goods));
    return this.mostRelevant(matching, take, isWanted, groupBy);
  }

  bestIds(matching: Matching, take: number): Promise<Scored[]> {
    return this.mostRelevant(matching, take, () => true);
  }

  async explain({ plan, rule }: Matching, skuIds: readonly SkuId[]): Promise<Explained[]> {
    if (!plan) return [];
    const shelves = await this.indices.shelves();
    const relevance = new Relevance(shelves, plan, rule);
    const explained = new Map<unknown, Explained>();
    forEachFound(shelves, {}, (document, place, number) => {
      if (!skuIds.includes(document.id)) return;
      const score = relevance.score(document, place, number);
      explained.set(document, {
        id: document.id,
        score,
        terms: [],
        demotedBy: relevance.demotedBy(place, number),
      });
    });
    for (const signal of plan.scoringClauses) {
      const term = signal.prefix ? `${signal.term}*` : signal.term;
      addSignal(shelves, signal, (place, number, score) =>
        explained.get(shelves[place]?.stored[number])?.terms.push({ field: signal.field, term, score }),
      );
    }
    return [...explained.values()].map((each) => ({
      ...each,
      terms: each.terms.sort((a, b) => b.score - a.score),
    }));
  }

  async findsAny(searches: readonly { condition: Condition; rule?: Rule }[]): Promise<boolean[]> {
    if (searches.length === 0) return [];
    const shelves = await this.indices.shelves();
    return searches.map((search) =>
      shelves.some((shelf) => {
        let finds = false;
        forEachFound([shelf], search, () => (finds = true));
        return finds;
      }),
    );
  }

  async nearSpellings(words: readonly string[]): Promise<string[][]> {
    const shelves = words.length === 0 ? [] : await this.indices.shelves();
    return words.map((word) => spellingsNear(word, shelves));
  }

  async visibleRevisions(skuIds: readonly SkuId[]): Promise<Map<SkuId, number>> {
    const wanted = new Set(skuIds);
    const found = (await this.indices.shelves()).flatMap(({ stored, tombstones: dead }) =>
      stored.filter(({ id }, number) => !dead[number] && wanted.has(id)),
    );
    return new Map(found.map(({ id, revision }) => [id, revision]));
  }

  async analysedBefore(changes: readonly { condition: Condition; version: number }[]): Promise<SkuId[]> {
    const shelves = await this.indices.shelves();
    const skuIds = new Set<SkuId>();
    for (const { condition, version } of changes) {
      forEachFound(shelves, { condition }, ({ id, dictionaryVersion }) => {
        if (dictionaryVersion < version) skuIds.add(id);
      });
    }
    return [...skuIds].slice(0, MAX_BATCH_SKUS);
  }

  private async mostRelevant(
    matching: Matching,
    take: number,
    isWanted: (goods: IndexedGoods) => boolean,
    groupBy?: SearchParam['groupBy'],
  ): Promise<(Scored & { goods: IndexedGoods })[]> {
    const shelves = await this.indices.shelves();
    const relevance = matching.plan && new Relevance(shelves, matching.plan, matching.rule);
    const ranking = new Ranking([-1, -1, 1], take, { groupBy, by: 'relevance' });
    forEachMatch(shelves, matching, (document, place, number) => {
      const { id, goods } = document;
      if (isWanted(goods))
        ranking.offer({
          goods,
          position: [relevance?.score(document, place, number) ?? 0, goods.hotScore, id],
        });
    });
    return ranking.finish().map(({ goods, position: [score = 0] }) => ({ id: goods.id, score, goods }));
  }
}

function countWholeShop(shelves: readonly Shelf[], param: SearchParam): FacetCounter {
  const counter = new FacetCounter(param);
  forEachFound(shelves, {}, ({ goods }) => counter.add(goods));
  return counter;
}
