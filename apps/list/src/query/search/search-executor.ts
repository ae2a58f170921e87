import type { Rule, SearchParam } from '@huojia/contracts';
import {
  buildExactPlan,
  buildRelatedPlan,
  buildVocabularyLookups,
  expandPinyin,
  Highlighter,
  parseQuery,
  wordsToCorrect,
  type Condition,
  type Correction,
  type ParsedQuery,
  type Vocabulary,
} from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import type { IndexedGoods } from '../../engine/indexed-goods';
import {
  SearchEngine,
  type EngineResult,
  type Page,
  type ScoredId,
  type SearchCriteria,
} from '../../engine/search-engine';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';

/** When nothing matches exactly, at most this many related goods are returned as fallback results. */
const MAX_FALLBACK_RESULTS = 200;
/** Related goods must score at least this share of the best related score. */
const MIN_SHARE_OF_TOP_SCORE = 0.4;

export interface SearchOutcome {
  match: 'exact' | 'related';
  /** The criteria that produced `result`. */
  criteria: SearchCriteria;
  result: EngineResult;
  /** Whether goods match the keyword as it was typed, without reading it as pinyin. */
  isLiteralMatch: boolean;
  query?: ParsedQuery;
  rule?: Rule;
  corrections: Correction[];
  /** Every condition that the keyword was searched as. */
  triedConditions: Condition[];
  /** The best related goods, which fill the first page when the exact matches are too few. */
  backfill?: { criteria: SearchCriteria; goods: IndexedGoods[] };
}

function dropLowScores<Hit extends ScoredId>(hits: readonly Hit[]): Hit[] {
  return hits.filter(({ score }) => score >= MIN_SHARE_OF_TOP_SCORE * (hits[0]?.score ?? 0));
}

/**
 * Runs a search in two tiers. It looks for exact matches, as typed and then as pinyin. Related goods then backfill a
 * short first page, or are the fallback when nothing matches. A keyword that fills its page costs one engine request.
 */
@Injectable()
export class SearchExecutor {
  constructor(
    private readonly engine: SearchEngine,
    private readonly merchandising: MerchandisingCache,
  ) {}

  async execute(param: SearchParam, page: Page): Promise<SearchOutcome> {
    if (param.keyword === undefined) return this.searchExact({ param }, page);

    const { lexicon, findRule } = this.merchandising.current();
    const typed = parseQuery(param.keyword, lexicon);
    const rule = findRule(typed.tokens);
    let outcome = {
      ...(await this.searchExact({ param, rule, plan: buildExactPlan(typed) }, page)),
      query: typed,
      rule,
    };
    const isShortFirstPage = ({ total }: EngineResult): boolean =>
      param.pageNo === 1 && !page.after && total < param.pageSize;
    if (typed.parts.length === 0 || (outcome.isLiteralMatch && !isShortFirstPage(outcome.result)))
      return outcome;

    const vocabulary = await this.lookUpVocabulary(typed, outcome.result.hits[0]?.goods.title);
    const query = expandPinyin(typed, vocabulary);
    if (!outcome.isLiteralMatch && query !== typed) {
      const asPinyin = await this.searchExact({ param, rule, plan: buildExactPlan(query) }, page);
      const triedConditions = [...outcome.triedConditions, ...asPinyin.triedConditions];
      outcome = { ...asPinyin, isLiteralMatch: false, query, rule, triedConditions };
    }

    const { corrections, ...plan } = buildRelatedPlan(query, vocabulary);
    const related: SearchCriteria = { param, plan, rule: rule && { ...rule, pin: [] } };
    outcome.triedConditions.push(plan.condition);
    // When only a facet selection leaves nothing, the result stays exact, so that the facet keeps its alternatives.
    if (!outcome.result.hasKeywordMatch && outcome.result.total === 0)
      return { ...outcome, corrections, ...(await this.searchFallback(related, page)) };
    if (!isShortFirstPage(outcome.result)) return outcome;
    const shown = outcome.result.hits.map(({ goods }) => goods);
    const nearest = dropLowScores(
      await this.engine.findTopGoods(related, param.pageSize - shown.length, shown),
    );
    return {
      ...outcome,
      corrections,
      backfill: { criteria: related, goods: nearest.map(({ goods }) => goods) },
    };
  }

  private async searchExact(criteria: SearchCriteria, page: Page): Promise<SearchOutcome> {
    const result = await this.engine.search(criteria, page);
    return {
      match: 'exact',
      criteria,
      result,
      isLiteralMatch: result.hasKeywordMatch,
      corrections: [],
      triedConditions: criteria.plan ? [criteria.plan.condition] : [],
    };
  }

  /** Searches within a bounded set of the most related goods, which the total, facets, order and paging then describe. */
  private async searchFallback(related: SearchCriteria, page: Page): Promise<Partial<SearchOutcome>> {
    const onlyIds = dropLowScores(await this.engine.findTopIds(related, MAX_FALLBACK_RESULTS)).map(
      ({ id }) => id,
    );
    if (onlyIds.length === 0) return {};
    const criteria = { ...related, onlyIds };
    return { match: 'related', criteria, result: await this.engine.search(criteria, page) };
  }

  /**
   * Finds out which of the query's words the catalogue has, and corrections for the others.
   * @param knownTitle the title of goods on sale, whose words need not be looked up in the engine
   */
  private async lookUpVocabulary(query: ParsedQuery, knownTitle = ''): Promise<Vocabulary> {
    const lookups = buildVocabularyLookups(query);
    const { dictionary } = this.merchandising.current().lexicon;
    const unresolved = [...lookups.conditions].filter(
      ([, condition]) =>
        !new Highlighter([condition], dictionary).toFragments(knownTitle).some(({ matched }) => matched),
    );
    const hasMatches = await this.engine.hasMatches(unresolved.map(([, condition]) => ({ condition })));
    const unknown = new Set(unresolved.filter((_, index) => !hasMatches[index]).map(([key]) => key));
    const misspelt = wordsToCorrect(lookups, unknown);
    const corrections = await this.engine.findTypoCorrections(misspelt);
    return {
      unknown,
      known: new Set([...lookups.conditions.keys()].filter((key) => !unknown.has(key))),
      typoCorrections: new Map(misspelt.map((word, index) => [word, corrections[index] ?? []])),
    };
  }
}
