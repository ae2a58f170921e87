import type { Interpretation, Rule, SearchParam } from '@huojia/contracts';
import {
  narrowingFor,
  type Condition,
  type Correction,
  type Narrowing,
  type ParsedQuery,
} from '@huojia/search/text';
import type { IndexedGoods } from '../../engine/indexed-goods';
import type { EngineResult, Page, SearchCriteria } from '../../engine/search-engine';
import type { Blend } from '../semantic/blend';

export interface SearchOutcome {
  match: 'exact' | 'related';
  /** The criteria that produced `result`. */
  criteria: SearchCriteria;
  result: EngineResult;
  /** Whether goods match the keyword without reading it as pinyin or as the start of a code. */
  matchesAsWritten: boolean;
  query?: ParsedQuery;
  narrowing?: Narrowing;
  interpretation: Interpretation[];
  /** The words that the fallback results need not have. */
  droppedWords: string[];
  corrections: Correction[];
  /** Every condition that the keyword was searched as. */
  triedConditions: Condition[];
  /**
   * What the second tier looked up in the whole catalogue, to find which of the keyword's words are known. It is `any`
   * once corrections were sought, which any goods may supply.
   */
  lookups?: Condition[] | 'any';
  /** The best related goods, which fill the first page when the exact matches are too few. */
  backfill?: { criteria: SearchCriteria; goods: IndexedGoods[] };
  /**
   * Set if meaning was wanted for the related goods. The version is that of the semantic index, and there is no blend
   * if the keyword could not be embedded.
   */
  meaning?: { version: number; blend?: Blend };
  /** Whether the keyword says what the goods are for, and goods were found that are near to it in meaning. */
  isDescribed?: boolean;
}

/** With the rules that applied, the most specific first. */
export type ExecutedSearch = SearchOutcome & { rules: Rule[] };

export type KeywordOutcome = SearchOutcome & { query: ParsedQuery };

/** When only a facet selection leaves nothing, the result stays exact, so that the facet keeps its alternatives. Goods that a rule adds are no match. */
export function hasNoMatch({ result }: SearchOutcome): boolean {
  return !result.hasKeywordMatch;
}

export function isShortFirstPage({ result, criteria: { param } }: SearchOutcome, page: Page): boolean {
  return param.pageNo === 1 && !page.after && result.total < param.pageSize;
}

export function narrowingIfSorted({ order }: SearchParam, query: ParsedQuery): Narrowing | undefined {
  return order.by === 'relevance' ? undefined : narrowingFor(query);
}
