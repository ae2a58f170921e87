import { CAPTURE_METHODS } from '@huojia/contracts';
import { serviceSettings, setting } from '@huojia/platform/runtime';
import { z } from 'zod';

/** The deadline of imports, exports and merges. It is under the gateway's 60 s, so that the client gets our own 503. */
export const LONG_REQUEST_MS = 50_000;

/** The body limit of the routes that take 100,000 SKUs by their codes. The gateway has the same one. */
export const BULK_BODY_MEGABYTES = 16;

/** `auto` follows the binlog where it can be read, and otherwise polls. */
const CAPTURE_CHOICES = ['auto', ...CAPTURE_METHODS] as const;

export const Settings = serviceSettings.extend({
  PRODUCT_MYSQL_URL: setting.url('mysql'),
  AMQP_URL: setting.url('amqp', 'amqps'),
  CHANGE_CAPTURE: z.enum(CAPTURE_CHOICES, `must be one of ${CAPTURE_CHOICES.join(', ')}`).default('auto'),
  POLL_OVERLAP_SECONDS: setting.integer(1, 3600).default(10),
  AUDIT_EVERY_MINUTES: setting.integer(0, 43_200).default(60),
  PRICE_GUARD_FACTOR: z
    .union(
      [z.literal('off').transform(() => Infinity), z.coerce.number().gt(1)],
      'must be a number above 1, or off',
    )
    .default(5),
});
export type Settings = z.infer<typeof Settings>;
