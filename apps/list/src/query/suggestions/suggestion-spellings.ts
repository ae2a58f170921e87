import { MAX_KEYWORD_LENGTH, SearchParam } from '@huojia/contracts';
import { ignoreOutage } from '@huojia/platform/runtime';
import { buildExactPlan, parseQuery, toCatalogueSpelling } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { searchableTextOf } from '../../engine/indexed-goods';
import { SearchEngine } from '../../engine/search-engine';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { SuggestionSpellingRepository } from './suggestion-spelling.repository';

const BATCH_SIZE = 100;
/** The spelling is taken from the text of this many products. */
const SAMPLE_SIZE = 5;
const ONE_PER_PRODUCT = SearchParam.parse({ groupBy: 'spu' });

/** Rewrites learned queries in the spelling of the shop's goods, so that what a shopper typed is never shown to others. */
@Injectable()
export class SuggestionSpellings {
  constructor(
    private readonly spellings: SuggestionSpellingRepository,
    private readonly engine: SearchEngine,
    private readonly merchandising: MerchandisingCache,
  ) {}

  /** Returns whether more queries are due. */
  async updateBatch(): Promise<boolean> {
    const due = await this.spellings.findDueQueries(BATCH_SIZE);
    if (due.length === 0) return false;
    for (const { digest, query } of due) {
      // An outage of the engine is ignored, so that the caller still loads the spellings that are stored.
      const text = await this.findSpelling(query).catch(ignoreOutage);
      if (text === undefined) return false;
      await this.spellings.save(digest, text);
    }
    await this.spellings.deleteOrphans();
    return due.length === BATCH_SIZE;
  }

  private async findSpelling(keyword: string): Promise<string | null> {
    const { lexicon } = this.merchandising.current();
    const sample = await this.engine.findTopGoods(
      { param: ONE_PER_PRODUCT, plan: buildExactPlan(parseQuery(keyword, lexicon)) },
      SAMPLE_SIZE,
    );
    // Every word must be spelt, including those that a search reads as a price or an exclusion.
    const text = toCatalogueSpelling(
      parseQuery(keyword, lexicon, { isLiteral: true }),
      sample.map(({ goods }) => searchableTextOf(goods)),
    );
    return text !== undefined && text.length <= MAX_KEYWORD_LENGTH ? text : null;
  }
}
