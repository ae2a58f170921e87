import { uniqBy } from 'es-toolkit';
import { normalisedKey, tokenise } from '../analysis/tokeniser';
import { allOf, anyOf, hasConcept, phraseOf, type Condition } from '../clauses/condition';
import {
  clausesForWords,
  CONCEPT_SCORES,
  scoringClause,
  topClauses,
  WEIGHTS,
  type ScoringClause,
} from '../clauses/scoring-clause';
import { analyseGoods, understandGoods, type GoodsText } from '../goods/goods-analyser';
import type { Lexicon } from '../lexicon/lexicon';
import { concept } from '../taxonomy/concepts';
import { ACCESSORY, isKindOf, type ProductType } from '../taxonomy/product-type';
import { IS_ACCESSORY } from './filters';
import type { Demotion, QueryPlan } from './query-plan';

const MAX_TITLE_TOKENS = 40;
const MAX_ATTRIBUTES = 10;
/** Goods of another type and category must share this much of the title. */
const MIN_SHARE_OF_TOKENS = 0.3;
const OTHER_TYPE_FACTOR = 0.5;
const ATTRIBUTE_WEIGHT = 0.5;
/** The score for sharing a concept, by its prefix. A colour or a size says little about what could take the goods' place. */
const SHARED_CONCEPT_SCORES: Partial<Record<string, number>> = {
  audience: 4,
  maker: 2,
  measure: 1,
  colour: 1,
};

/**
 * Plans the search for goods like these. `byWords` matches those of their type or category, or with much of their
 * title. `byMeaning` ranks alike and asks for none of that, for the goods that an embedding model has already chosen.
 */
export function buildSimilarPlans(
  goods: GoodsText,
  lexicon: Lexicon,
): Record<'byWords' | 'byMeaning', QueryPlan> {
  const { dictionary } = lexicon;
  const { types } = understandGoods(goods, dictionary);
  const { concepts } = analyseGoods(goods, dictionary);
  const words = dictionary.split(tokenise(goods.title).slice(0, MAX_TITLE_TOKENS));
  const stopWords = words.filter((word) => lexicon.isStopWord(word));
  const tokens = uniqBy(words.filter((word) => !stopWords.includes(word)).flat(), ({ term }) => term);
  const categories = goods.categories.slice(-1).map((name) => normalisedKey(tokenise(name)));
  const attributeWords = goods.attributes
    .slice(0, MAX_ATTRIBUTES)
    .flatMap(({ value }) => dictionary.split(tokenise(value)));

  const ranking = {
    scoringClauses: topClauses([
      ...clausesForTypes(types),
      ...concepts.flatMap((term) => {
        const score = SHARED_CONCEPT_SCORES[term.split(':')[0] ?? ''];
        return score ? scoringClause('concepts', term, score) : [];
      }),
      ...categories.map((term) => scoringClause('names', term, 2 * WEIGHTS.name)),
      ...clausesForWords(words, 1, stopWords),
      ...clausesForWords(attributeWords, ATTRIBUTE_WEIGHT).filter(({ field }) => field === 'details'),
    ]),
    demotions: demoteOtherTypes(types),
    highlights: [],
  };
  const condition = anyOf([
    ...types.map((type) => hasConcept(concept.type(type))),
    ...categories.map((term): Condition => ({ field: 'names', term })),
    {
      any: tokens.map((token) => phraseOf([token])),
      atLeast: Math.max(1, Math.ceil(MIN_SHARE_OF_TOKENS * tokens.length)),
    },
  ]);
  // A case repeats its phone's name, and would otherwise be more like that phone than other phones are.
  const filters =
    types.length === 0 || types.some((type) => isKindOf(type, ACCESSORY)) ? [] : [{ not: IS_ACCESSORY }];
  return {
    byWords: { ...ranking, condition: allOf([condition, ...filters]) },
    byMeaning: { ...ranking, condition: allOf(filters) },
  };
}

function clausesForTypes(types: readonly ProductType[]): ScoringClause[] {
  return types.flatMap((type) => [
    scoringClause('concepts', concept.type(type), CONCEPT_SCORES.type),
    ...type.parents.map((parent) =>
      scoringClause('concepts', concept.type(parent), CONCEPT_SCORES.typeAsHint),
    ),
  ]);
}

function demoteOtherTypes(types: readonly ProductType[]): Demotion[] {
  if (types.length === 0) return [];
  const isOfType = anyOf(types.map((type) => hasConcept(concept.type(type))));
  return [{ reason: 'is not of the product type', condition: { not: isOfType }, factor: OTHER_TYPE_FACTOR }];
}
