import { paymentUrlTemplate } from '@huojia/contracts';
import { shopperSettings } from '@huojia/platform/auth';
import { serviceSettings, setting } from '@huojia/platform/runtime';
import type { z } from 'zod';

export const Settings = serviceSettings.extend({
  ACTIVITY_MYSQL_URL: setting.url('mysql'),
  REDIS_URL: setting.url('redis', 'rediss'),
  AMQP_URL: setting.url('amqp', 'amqps'),
  PRODUCT_URL: setting.urls('http', 'https'),
  ...shopperSettings.shape,
  PAYMENT_URL: paymentUrlTemplate.optional(),
  PAYMENT_SECRET: setting.secret().optional(),
});
export type Settings = z.infer<typeof Settings>;
