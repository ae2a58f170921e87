import { shopperSettings } from '@huojia/platform/auth';
import { serviceSettings, setting } from '@huojia/platform/runtime';
import { z } from 'zod';

export const Settings = serviceSettings.extend({
  USER_MYSQL_URL: setting.url('mysql'),
  AMQP_URL: setting.url('amqp', 'amqps'),
  REDIS_URL: setting.url('redis', 'rediss'),
  PRODUCT_URL: setting.urls('http', 'https'),
  ...shopperSettings.shape,
  /** Posts are pushed to inboxes if their author has fewer followers than this. Otherwise readers pull them. */
  FEED_PUSH_BELOW: z
    .string()
    .regex(/^(\d+|infinity)$/i, 'must be a whole number, or infinity')
    .transform((count) => (/\d/.test(count) ? Number(count) : Infinity))
    .default(5000),
  FEED_INBOX_SIZE: setting.integer(1, 5000).default(500),
  ADMIN_USERNAME: z.string('is not set').trim().min(1).max(100),
  ADMIN_PASSWORD: setting.secret(12),
});
export type Settings = z.infer<typeof Settings>;
