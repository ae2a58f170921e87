/** Learning from shoppers: its settings, the comparison with ranking that does not learn, and suggested synonyms. */
import { z } from 'zod';
import { issue } from '../http/issues';
import { flag, id, integer, optional, text } from '../http/lenient';
import { dateTime } from '../http/period';
import { MerchandisingWord } from './merchandising';
import { MAX_KEYWORD_LENGTH } from './search-param';

export const LearningSettingsInput = z.object({
  enabled: optional(flag).describe('false ranks without learning for everyone. Events are still counted'),
  controlPercent: optional(integer(0, 50)).describe('The share of visitors who get ranking without learning'),
});
export type LearningSettingsInput = z.infer<typeof LearningSettingsInput>;

export const ComparedMetric = z.object({
  metric: z
    .enum(['clickRate', 'conversionRate', 'revenuePerVisitor'])
    .describe(
      'The rates are the shares of visitors who clicked a hit, and who put one in the cart or bought it',
    ),
  learned: z.number(),
  control: z.number(),
  interval: z
    .object({ low: z.number(), high: z.number() })
    .nullable()
    .describe('The 95% confidence interval of `learned` minus `control`. It is null while data is too thin'),
  verdict: z.enum(['notEnoughData', 'noClearDifference', 'better', 'worse']),
});
export type ComparedMetric = z.infer<typeof ComparedMetric>;

export const Comparison = z.object({
  learnedVisitors: z.int(),
  controlVisitors: z.int(),
  metrics: z.array(ComparedMetric),
});
export type Comparison = z.infer<typeof Comparison>;

export const LearningStatus = z.object({
  enabled: z.boolean(),
  controlPercent: z.int(),
  learnedAt: dateTime.nullable().describe('When learning last ran to its end'),
  learnedQueries: z.int().describe('The queries whose ranking has changed'),
  learnedCategories: z.int().describe('The category pages whose ranking has changed'),
  comparedSince: dateTime.describe(
    'A change of the settings, or a reset of everything, starts a new comparison',
  ),
  comparison: Comparison.describe('As of `learnedAt`'),
});
export type LearningStatus = z.infer<typeof LearningStatus>;

/** A blank field is an error, since it would otherwise reset everything. */
export const LearningReset = z
  .object({
    query: text(MAX_KEYWORD_LENGTH).optional(),
    category1Id: id.optional(),
    category2Id: id.optional(),
    category3Id: id.optional(),
  })
  .describe('A query, or else a category page. With neither, everything is reset');
export type LearningReset = z.infer<typeof LearningReset>;

export const Rewording = z
  .object({
    query: MerchandisingWord.describe('What visitors searched for first, without a click'),
    rewordedAs: MerchandisingWord.describe('What they searched for next, and clicked'),
  })
  .refine(({ query, rewordedAs }) => query !== rewordedAs, {
    path: ['rewordedAs'],
    error: issue('synonyms.oneWord', {}),
  });
export type Rewording = z.infer<typeof Rewording>;

export const SuggestedSynonym = z.object({
  query: z.string(),
  rewordedAs: z.string(),
  visitors: z.int().describe('Visitors at one address count once'),
});
export type SuggestedSynonym = z.infer<typeof SuggestedSynonym>;
