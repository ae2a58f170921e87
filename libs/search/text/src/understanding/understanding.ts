import type { Condition } from '../clauses/condition';
import type { ScoringClause } from '../clauses/scoring-clause';
import type { PricePhrase } from '../tagging/find-price';
import type { Span } from '../tagging/token-text';
import type { NameKind } from '../taxonomy/parse-names';

/** What a query is understood to mean, beyond its words. Spans are positions in its tokens. */
export interface Understanding {
  /** Whether the query is taken as typed, with no attempt to understand it. */
  isLiteral: boolean;
  /** They do not overlap. Each becomes one part of the query. */
  phrases: UnderstoodPhrase[];
  wanted?: WantedType;
  /** Matches the goods that a description names only to say what the wanted product is used on. */
  unwanted?: Condition;
  prices: PricePhrase[];
  /** Words that goods need not have, such as 有没有. */
  fillers: Span[];
  /** Every name from the taxonomy. These are real words, and so no typos, even where no goods have them. */
  names: Span[];
  exclusions: Exclusion[];
}

export const LITERAL: Understanding = {
  isLiteral: true,
  phrases: [],
  prices: [],
  fillers: [],
  names: [],
  exclusions: [],
};

/** Words that goods can match by their meaning, as 曜石黑 matches 黑色. */
export interface UnderstoodPhrase extends Span {
  /** The explain route shows these values. */
  kind: 'productType' | 'brand' | 'attribute' | 'absence' | 'mention';
  label: string;
  condition: Condition;
  scoringClauses: ScoringClause[];
  /** The words as typed count only for goods that match this too, as "xl" must not match 2XL. */
  wordsCountIf?: Condition;
  /** The built-in brand that the words may name. */
  brand?: { id: string; label: string; isCertain: boolean };
  /** Goods that match this contradict the phrase, as men's do 女款. */
  opposite?: Condition;
  /** Other words for it, to be highlighted. */
  highlights?: Condition[];
}

/** The product type that the query asks for. Its span is the name that says so. */
export interface WantedType extends Span {
  ids: string[];
  label: string;
  /** All that its name can mean, including what it seldom does. */
  meanings: { id: string; label: string }[];
  /** Matches the goods of the type. */
  condition: Condition;
  /** Matches the goods that have its name, if only in pieces, although they were not classified so. */
  byName: Condition;
  /** Matches the goods for which it was a candidate that lost. */
  asRunnerUp: Condition;
  /** Matches what a shopper would accept in its place. */
  substitutes?: Condition;
  /** A weak name is often no product, so a fallback may drop it. An implying one, such as "iphone", must itself match. */
  kind: NameKind;
  isAccessory: boolean;
}

export interface Exclusion extends Span {
  /** Matches the goods that do not have the thing, or say that they lack it. */
  filter: Condition;
  /** Matches the goods that say that they lack it. */
  claim: Condition;
}

/** Whether the name of the wanted type is also that of a brand, as 苹果 is. */
export function isTypeAlsoBrand({ phrases }: Understanding): boolean {
  return phrases.some(({ kind, brand }) => kind === 'productType' && brand);
}
