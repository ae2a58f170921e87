import { Rejection, SearchParam, toResult, type RecommendationQuery, type SkuId } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Injectable } from '@nestjs/common';
import { SearchEngine } from '../../engine/search-engine';
import { estimateRecommendationCost } from '../budget/estimate-cost';
import { SearchBudget } from '../budget/search-budget';
import { ResultCache, type CacheableResult } from '../cache/result-cache';
import { toGoodsList } from '../search/to-search-result';
import { SimilarGoods } from './similar-goods';

const DEFAULT_SIZE = 10;
const ANY_GOODS = SearchParam.parse({});

/** Serves recommendations as searches are served: from the result cache, or else within the client's budget. */
@Injectable()
export class RecommendationsService {
  constructor(
    private readonly engine: SearchEngine,
    private readonly similar: SimilarGoods,
    private readonly cache: ResultCache,
    private readonly budget: SearchBudget,
  ) {}

  /** Returns the whole response as JSON. */
  async recommend(
    { skuId, model, size = DEFAULT_SIZE }: RecommendationQuery,
    client: string,
  ): Promise<Buffer | Rejection> {
    const request = { skuId, model, size };
    const result =
      this.cache.peek(request) ??
      (await this.budget.run(client, {
        cost: estimateRecommendationCost(size),
        run: () => this.cache.getOrLoad(request, () => this.load(skuId, size)),
      }));
    return result instanceof Rejection ? result : result.json;
  }

  private async load(skuId: SkuId, size: number): Promise<CacheableResult | Rejection> {
    const [source] = await this.engine.findTopGoods({ param: ANY_GOODS, onlyIds: [skuId] }, 1);
    if (!source) return new Rejection(problem('search.notOnSale', { skuId }, 'skuId'));
    const { goods, dependencies } = await this.similar.find(source.goods, size);
    return { json: Buffer.from(JSON.stringify(toResult({ goodsList: toGoodsList(goods) }))), dependencies };
  }
}
