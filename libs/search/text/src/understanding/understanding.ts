import type { Condition } from '../clauses/condition';
import type { ScoringClause } from '../clauses/scoring-clause';
import type { PricePhrase } from '../tagging/find-price';
import type { Span } from '../tagging/token-text';
import type { NameKind } from '../taxonomy/parse-names';

/** What a query is understood to mean, beyond its words. Spans are positions in its tokens. */
export interface Understanding {
  /** They do not overlap. Each becomes one part of the query. */
  phrases: UnderstoodPhrase[];
  wanted?: WantedType;
  price?: PricePhrase;
  exclusions: Exclusion[];
}

export const NOT_UNDERSTOOD: Understanding = { phrases: [], exclusions: [] };

/** Words that goods can match by their meaning, as 曜石黑 matches 黑色. */
export interface UnderstoodPhrase extends Span {
  /** The explain route shows these values. */
  kind: 'productType' | 'brand' | 'attribute' | 'absence' | 'mention';
  label: string;
  condition: Condition;
  scoringClauses: ScoringClause[];
  /** Set where the words as typed would match the wrong goods, as "xl" would match 2XL. */
  replacesWords?: true;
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
  /** Matches the goods of the type. */
  condition: Condition;
  /** Each matches more goods, which may be of the type although they were not classified so. */
  nearMatches: { byName: Condition; byTitle: Condition };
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
