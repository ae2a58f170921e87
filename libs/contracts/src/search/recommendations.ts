import { z } from 'zod';
import { id, integer, optional } from '../http/lenient';
import { Goods } from './goods';
import { oneOf } from './one-of';

export const RecommendationQuery = z.object({
  skuId: id,
  model: oneOf(['similar', 'bought-together']),
  size: optional(integer(1, 50)),
});
export type RecommendationQuery = z.infer<typeof RecommendationQuery>;

export const Recommendations = z.object({
  goodsList: z.array(Goods),
  boughtTogetherCount: z
    .int()
    .describe('How many of the first goods come from orders. The others are similar goods'),
});
export type Recommendations = z.infer<typeof Recommendations>;
