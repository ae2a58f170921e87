import { z } from 'zod';
import { describedAs } from '../http/described-as';
import { optional } from '../http/lenient';
import { instant } from '../http/period';
import { Goods } from './goods';
import { Interpretation } from './interpretation';
import { ProductTypeRef } from './product-types';
import { Rule } from './rules';
import { searchFields, SearchParam } from './search-param';

const time = optional(instant).describe(
  'Applies the rules and collections of that moment. The default is now',
);

export type ExplainRequest = SearchParam & { time?: number };
export const ExplainRequest: z.ZodType<ExplainRequest> = describedAs(
  z.intersection(SearchParam, z.object({ time })),
  z.object({ ...searchFields, time }),
);

export const TermScore = z.object({ field: z.string(), term: z.string(), score: z.number() });
export type TermScore = z.infer<typeof TermScore>;

export const MeaningScore = z.object({
  similarity: z.number().nullable().describe('A z-score, or null for goods that have not been embedded yet'),
  score: z.number(),
  isAdded: z.boolean().describe('Whether the words alone would not have brought up these goods'),
});
export type MeaningScore = z.infer<typeof MeaningScore>;

export const LearnedEvidence = z.object({
  factor: z.number().describe('It is among `factors` too, with the reason "learned from shoppers"'),
  clicks: z.number().describe('Older clicks count for less, and conversions for more'),
  expectedClicks: z.number().describe('What an average product would have got in the same positions'),
});
export type LearnedEvidence = z.infer<typeof LearnedEvidence>;

export const HitExplanation = z.object({
  id: z.int(),
  spuId: z.int(),
  titleHtml: z.string(),
  goods: Goods.describe('The hit as shoppers get it. Its views, sales and reviews make up its popularity'),
  productTypes: z
    .array(ProductTypeRef)
    .describe('What the goods are taken to be. It is empty if that is unknown'),
  isTypeCorrected: z.boolean().describe("Whether staff have set the product's type"),
  tier: z.enum(['exact', 'related']),
  pinned: z.boolean(),
  score: z
    .number()
    .describe(
      "The sum of the terms' scores, times each factor, plus the score for meaning. It is 0 with no keyword",
    ),
  terms: z.array(TermScore),
  factors: z.array(z.object({ reason: z.string(), factor: z.number(), ruleId: z.int().optional() })),
  learned: LearnedEvidence.nullable().describe("Null if shoppers' clicks have not moved this product"),
  meaning: MeaningScore.nullable().describe('Null if meaning had no part in this hit'),
});
export type HitExplanation = z.infer<typeof HitExplanation>;

/** How a search was parsed, and why each hit ranks where it does. */
export const SearchExplanation = z.object({
  parts: z
    .array(z.object({ text: z.string(), alsoAs: z.array(z.object({ as: z.string(), text: z.string() })) }))
    .describe('Exact hits contain every part, as typed or as one of its expansions'),
  stopWords: z.array(z.string()),
  nearMisses: z.array(z.object({ as: z.string(), typed: z.string(), text: z.string() })),
  interpretation: z.array(Interpretation),
  builtInNames: z
    .array(z.string())
    .describe('The words that are names in the taxonomy, which staff can switch off'),
  droppedWords: z.array(z.string()),
  rule: Rule.nullable().describe('The rule for just this query, if it has one that applies'),
  rules: z.array(Rule).describe('Every rule that applies, the most specific first'),
  redirect: z.string().nullable(),
  match: z.enum(['exact', 'related']),
  total: z.int(),
  hits: z.array(HitExplanation).describe('goodsList, then relatedList'),
});
export type SearchExplanation = z.infer<typeof SearchExplanation>;
