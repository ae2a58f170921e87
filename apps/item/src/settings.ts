import { lockSettings } from '@huojia/platform/lock';
import { serviceSettings, setting } from '@huojia/platform/runtime';
import { z } from 'zod';

export const Settings = serviceSettings.extend({
  REDIS_URL: setting.url('redis', 'rediss'),
  AMQP_URL: setting.url('amqp', 'amqps'),
  PRODUCT_URL: setting.urls('http', 'https'),
  LIST_URL: setting.urls('http', 'https'),
  ITEM_CACHE_SECONDS: setting.integer(0, 86_400).default(600),
  CACHE_MEMORY_MB: setting.integer(1, 4096).default(64),
  SHOP_NAME: z.string().default('货架'),
  SHOP_CURRENCY: z
    .string()
    .regex(/^[A-Z]{3}$/, 'must be a code such as CNY or USD')
    .default('CNY'),
  ...lockSettings,
});
export type Settings = z.infer<typeof Settings>;
