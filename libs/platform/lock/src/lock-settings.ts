import { setting } from '@huojia/platform/runtime';
import { z } from 'zod';

export const lockSettings = {
  /** Independent Redis servers for Redlock. */
  LOCK_REDIS_URLS: z
    .string()
    .transform((urls) => urls.split(',').map((url) => url.trim()))
    .pipe(z.array(setting.url('redis', 'rediss')).min(3, 'must be three or more URLs, separated by commas'))
    .refine(
      (urls) => new Set(urls.map((url) => new URL(url).host)).size === urls.length,
      'must be different servers',
    )
    .optional(),
};
