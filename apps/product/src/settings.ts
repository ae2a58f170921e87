import { CAPTURE_METHODS } from '@huojia/model';
import { serviceSettings, setting } from '@huojia/service';
import { z } from 'zod';

export const Settings = serviceSettings.extend({
  PRODUCT_MYSQL_URL: setting.url('mysql'),
  AMQP_URL: setting.url('amqp', 'amqps'),
  CHANGE_CAPTURE: z.enum(CAPTURE_METHODS, `must be one of ${CAPTURE_METHODS.join(', ')}`).default('polling'),
  POLL_OVERLAP_SECONDS: setting.integer(1, 3600).default(10),
});
export type Settings = z.infer<typeof Settings>;
