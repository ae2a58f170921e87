import type { Condition } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { sortBy } from 'es-toolkit';
import { BoughtTogetherLists } from '../../bought-together/bought-together-lists';
import type { IndexedGoods } from '../../engine/indexed-goods';
import { SearchEngine } from '../../engine/search-engine';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { dependenciesOf, hidingRulesOf, IN_STOCK, type Recommended } from './recommendable';
import { SimilarGoods } from './similar-goods';

const NO_GOODS: Condition = { any: [] };

/** Finds the goods that are bought with a SKU's product, and fills up with similar goods. */
@Injectable()
export class BoughtTogetherGoods {
  constructor(
    private readonly engine: SearchEngine,
    private readonly merchandising: MerchandisingCache,
    private readonly lists: BoughtTogetherLists,
    private readonly similar: SimilarGoods,
  ) {}

  async find(source: IndexedGoods, size: number): Promise<Recommended & { boughtTogetherCount: number }> {
    const candidates = await this.lists.find(source.spuId);
    // Most candidates can be bought, so the first few are usually enough.
    const found = await this.findAvailable(candidates.slice(0, 2 * size));
    if (found.length < size) found.push(...(await this.findAvailable(candidates.slice(2 * size))));
    const bought = found.slice(0, size);

    const backfill =
      bought.length < size ? await this.similar.find(source, size - bought.length, bought) : undefined;
    const goods = [...bought, ...(backfill?.goods ?? [])];
    const last = backfill ? undefined : bought.at(-1);
    return {
      goods,
      boughtTogetherCount: bought.length,
      dependencies: {
        ...(backfill?.dependencies ?? dependenciesOf([], NO_GOODS)),
        shownIds: goods.map(({ id }) => id),
        // A candidate behind a full list cannot enter it until one that is shown has left.
        candidateSpuIds: last ? candidates.slice(0, candidates.indexOf(last.spuId) + 1) : candidates,
      },
    };
  }

  /** Returns a SKU for each of the products that can be offered, in the given order. */
  private async findAvailable(spuIds: readonly number[]): Promise<IndexedGoods[]> {
    if (spuIds.length === 0) return [];
    const rules = hidingRulesOf(this.merchandising.current().rules);
    const hits = await this.engine.findTopGoods(
      { param: IN_STOCK, rules, amongSpuIds: spuIds },
      spuIds.length,
    );
    return sortBy(
      hits.map(({ goods }) => goods),
      [({ spuId }) => spuIds.indexOf(spuId)],
    );
  }
}
