import { serviceSettings, setting } from '@huojia/service';
import { z } from 'zod';

export const Settings = serviceSettings.extend({
  LIST_MYSQL_URL: setting.url('mysql'),
  REDIS_URL: setting.url('redis', 'rediss'),
  AMQP_URL: setting.url('amqp', 'amqps'),
  SEARCH_URL: setting.url('http', 'https'),
  PRODUCT_URL: setting.url('http', 'https'),
  SEARCH_INDEX: z
    .string()
    .regex(/^[a-z][a-z0-9_-]{0,99}$/, 'must be lower-case letters, digits, "-" and "_"')
    .default('goods'),
  SEARCH_SHARDS: setting.integer(1, 1024).default(1),
  SEARCH_REPLICAS: setting.integer(0, 100).optional(),
  HOT_SCORE_STEP: setting.integer(1, 1_000_000).default(10),
  HOT_SCORE_FLUSH_SECONDS: setting.integer(1, 86_400).default(60),
});
export type Settings = z.infer<typeof Settings>;
