import {
  Rejection,
  SearchParam,
  toResult,
  type RecommendationQuery,
  type Recommendations,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ignoreOutage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { BoughtTogetherLists } from '../../bought-together/bought-together-lists';
import { SearchEngine } from '../../engine/search-engine';
import { estimateRecommendationCost } from '../budget/estimate-cost';
import { SearchBudget } from '../budget/search-budget';
import { ResultCache, type CacheableResult } from '../cache/result-cache';
import { toGoodsList } from '../search/to-search-result';
import { BoughtTogetherGoods } from './bought-together-goods';
import { SimilarGoods } from './similar-goods';

const DEFAULT_SIZE = 10;
const ANY_GOODS = SearchParam.parse({});

type Request = Required<RecommendationQuery>;

/** Serves recommendations as searches are served: from the result cache, or else within the client's budget. */
@Injectable()
export class RecommendationsService {
  constructor(
    private readonly engine: SearchEngine,
    private readonly similar: SimilarGoods,
    private readonly boughtTogether: BoughtTogetherGoods,
    private readonly lists: BoughtTogetherLists,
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
      this.cache.peek(this.cacheKeyOf(request)) ??
      (await this.budget.run(client, {
        cost: estimateRecommendationCost(size),
        run: () => this.getOrFallBack(request),
      }));
    return result instanceof Rejection ? result : result.json;
  }

  /**
   * Bought together needs MySQL, and similar goods do not. During an outage these are served and cached under their own
   * key, so the learned lists are back as soon as MySQL is.
   */
  private async getOrFallBack(request: Request): Promise<CacheableResult | Rejection> {
    const loading = this.cache.getOrLoad(this.cacheKeyOf(request), () => this.load(request));
    if (request.model === 'similar') return loading;
    return (await loading.catch(ignoreOutage)) ?? this.getOrFallBack({ ...request, model: 'similar' });
  }

  private cacheKeyOf(request: Request): object {
    return request.model === 'similar' ? request : { ...request, version: this.lists.version };
  }

  private async load({ skuId, model, size }: Request): Promise<CacheableResult | Rejection> {
    const [source] = await this.engine.findTopGoods({ param: ANY_GOODS, onlyIds: [skuId] }, 1);
    if (!source) return new Rejection(problem('search.notOnSale', { skuId }, 'skuId'));
    const { goods, boughtTogetherCount, dependencies } =
      model === 'similar'
        ? { ...(await this.similar.find(source.goods, size)), boughtTogetherCount: 0 }
        : await this.boughtTogether.find(source.goods, size);
    const data: Recommendations = { goodsList: toGoodsList(goods), boughtTogetherCount };
    return { json: Buffer.from(JSON.stringify(toResult(data))), dependencies };
  }
}
