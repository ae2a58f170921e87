import { serviceSettings, setting } from '@huojia/service';
import type { z } from 'zod';

export const Settings = serviceSettings.extend({
  PRODUCT_MYSQL_URL: setting.url('mysql'),
  AMQP_URL: setting.url('amqp', 'amqps'),
});
export type Settings = z.infer<typeof Settings>;
