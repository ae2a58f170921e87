/** The IP addresses and ranges that may not buy in flash sales. */
import { z } from 'zod';
import { issue } from '../http/issues';
import { optional, text } from '../http/lenient';
import { dateTime } from '../http/period';

export const BlockedAddress = z.object({
  id: z.int(),
  address: z.string(),
  note: z.string().nullable(),
  createdBy: z.string(),
  createTime: dateTime,
});
export type BlockedAddress = z.infer<typeof BlockedAddress>;

export const NewBlockedAddress = z.object({
  address: text(50).pipe(
    z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6().regex(/\/\d+$/)], issue('blocklist.badAddress', {})),
  ),
  note: optional(text(200)),
});
export type NewBlockedAddress = z.infer<typeof NewBlockedAddress>;
