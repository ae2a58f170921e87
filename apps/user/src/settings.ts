import { serviceSettings, setting } from '@huojia/service';
import { z } from 'zod';

export const Settings = serviceSettings.extend({
  USER_MYSQL_URL: setting.url('mysql'),
  AMQP_URL: setting.url('amqp', 'amqps'),
  ADMIN_USERNAME: z.string('is not set').trim().min(1).max(100),
  ADMIN_PASSWORD: setting.secret(12),
});
export type Settings = z.infer<typeof Settings>;
