/**
 * Text analysis and query planning, independent of any search engine. Each folder uses only those before it: analysis,
 * taxonomy, tagging, attributes, goods, lexicon, clauses, understanding, query, planning, meaning, matching, suggesting.
 */
export { Dictionary, type DictionaryData } from './analysis/dictionary';
export { stemmedKey } from './analysis/phrase-table';
export { analyseProse, proseKey, type ProseTerms } from './analysis/prose-analyser';
export { normalisedKey, tokenise, type Token } from './analysis/tokeniser';

export type { ProductType } from './taxonomy/product-type';
export { builtInTaxonomy, INDEXED_TAXONOMY_DATA, isDecoy } from './taxonomy/taxonomy';

export { colourFamiliesOf, colourFamilyNamed } from './attributes/colour-families';
export { sortNaturally } from './attributes/natural-order';
export { dimensionOf, foldValue, parseQuantity, toQuantity, type Quantity } from './attributes/quantity';
export { selectionKeyOf, selectionKeysFinding, valueKeyOf } from './attributes/value-keys';

export {
  analyseGoods,
  understandGoods,
  type GoodsTerms,
  type GoodsText,
  type TextField,
} from './goods/goods-analyser';

export { Lexicon } from './lexicon/lexicon';
export { SynonymMap, type SynonymGroup } from './lexicon/synonym-map';

export { dependsOnPrice, isInRange, type Condition, type TermCondition } from './clauses/condition';
export { hasConstantScore, type ScoringClause } from './clauses/scoring-clause';

export { expandPinyin } from './query/expand-pinyin';
export { parseQuery } from './query/parse-query';
export { respellQuery } from './query/respell-query';
export type { ParsedQuery, QueryPart } from './query/parsed-query';
export {
  buildVocabularyLookups,
  withTypeSold,
  wordsToCorrect,
  type Vocabulary,
  type VocabularyLookups,
} from './query/vocabulary';

export {
  buildCodePrefixPlan,
  buildExactPlan,
  buildRelatedPlan,
  type RelatedPlan,
} from './planning/build-plans';
export type { Correction } from './planning/corrections';
export { narrowingFor, type Narrowing } from './planning/filters';
export { interpret } from './planning/interpretation';
export type { QueryPlan } from './planning/query-plan';
export { relaxQuery, type GoodsMatcher } from './planning/relax-query';
export { buildSimilarPlans } from './planning/similar-plans';

export { asDescription, isDescription } from './meaning/descriptions';
export { goodsTextToEmbed, keywordTextToEmbed, sampleProductNames } from './meaning/texts-to-embed';

export { editDistanceWithin } from './matching/edit-distance';
export { Highlighter, type Fragment } from './matching/highlighter';
export { matchesCondition } from './matching/matches-condition';

export { BlockedPhrases } from './suggesting/blocked-phrases';
export { toCatalogueSpelling } from './suggesting/catalogue-spelling';
export { findCompletions } from './suggesting/completions';
export { PinyinText } from './suggesting/pinyin-text';
export { TypedPrefix } from './suggesting/typed-prefix';
