export { Dictionary } from './analysis/dictionary';
export { analyseGoods, type GoodsTerms, type GoodsText } from './analysis/goods-terms';
export { normalisedKey, tokenise, type Token } from './analysis/units';
export { Highlighter, type Fragment } from './matching/highlight';
export { matchesCondition } from './matching/meets';
export { type Condition, type TextField, type QueryPlan, type ScoringClause } from './matching/plan';
export { Lexicon } from './query/lexicon';
export { buildExactPlan, buildRelatedPlan } from './query/plans';
export { parseQuery, type QueryPart, type ParsedQuery } from './query/read-query';
export { SynonymMap, type SynonymGroup } from './query/thesaurus';
export {
  wordsToCorrect,
  buildVocabularyLookups,
  type Vocabulary,
  type VocabularyLookups,
} from './query/vocabulary';
export { expandPinyin } from './query/with-pinyin';
export { TypedPrefix } from './suggesting/prefix';
export { findCompletions } from './suggesting/completions';
export { BlockedPhrases } from './suggesting/blocked-phrases';
export { toCatalogueSpelling } from './suggesting/respell';
export { PinyinText } from './suggesting/spoken-text';
export type { Correction } from './query/near-misses';
export { proseKey, analyseProse, type ProseTerms } from './analysis/prose';
export { editDistanceWithin } from './matching/edit-distance';
