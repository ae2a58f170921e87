import { isIP } from 'node:net';
import { z } from 'zod';
import { CommandError } from '../command-error';
import type { EnvValues } from './env-file';

const absolutePath = z.string().startsWith('/', 'expected an absolute path');
const port = z.coerce.number('expected a port').int().min(1).max(65_535);

const schema = z.object({
  HUOJIA_BIND: z
    .string()
    .refine((value) => isIP(value) !== 0, 'expected an IP address, such as 0.0.0.0')
    .default('127.0.0.1'),
  SEARCH_HEAP_MB: z.coerce.number().int().min(256).default(768),
  SEARCH_JAVA_OPTIONS: z.string().default(''),
  HUOJIA_CACHE: z
    .string()
    .regex(/^\/[^:]*$/, 'expected an absolute path with no colon')
    .optional(),
  HUOJIA_APT_SOURCES: absolutePath.optional(),
  HUOJIA_CONDA_CHANNEL: z.string().default('conda-forge'),
  HUOJIA_OPENSEARCH_URL: z.url({ protocol: /^https?$/ }).optional(),
  HUOJIA_OPENSEARCH_SHA512: z
    .string()
    .regex(/^[\da-f]{128}$/i, 'expected 128 hexadecimal digits')
    .optional(),
  HUOJIA_OPENSEARCH_SECURITY_URL: z.url({ protocol: /^https?$/ }).optional(),
  HUOJIA_IMAGE_PREFIX: z
    .string()
    .transform((prefix) => prefix.replace(/\/?$/, '/'))
    .default(''),
  HUOJIA_NPM_REGISTRY: z.url().optional(),
  GATEWAY_TRUSTED_PROXIES: z
    .string()
    .transform((list) => list.split(',').map((each) => each.trim()))
    .pipe(
      z.array(
        z.union(
          [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
          'expected IP addresses or ranges, separated by commas',
        ),
      ),
    )
    .default([]),
  GATEWAY_RATE_PER_ADDRESS: z.coerce.number().int().min(1).max(1_000_000).default(500),
  GATEWAY_TLS_CERT: absolutePath.optional(),
  GATEWAY_TLS_KEY: absolutePath.optional(),
  GATEWAY_HTTPS_PORT: port.default(8443),
  GATEWAY_REDIRECT_PORT: port.optional(),
  STOREFRONT_DIR: absolutePath.optional(),
  ADMIN_DIR: absolutePath.optional(),
  // The value is written into nginx.conf, so it must not contain anything but an origin.
  LEGACY_URL: z
    .string()
    .regex(/^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?\/?$/i, 'expected http://HOST:PORT, with no path')
    .transform((url) => url.replace(/\/$/, ''))
    .optional(),
  LEGACY_SIGN_IN: z.stringbool('expected true or false').default(false),
});

/** The settings for installing and running the stack. The services do not read these. */
export type StackSettings = z.infer<typeof schema>;

/** Each pair is a setting and another that it needs. */
const DEPENDENT_SETTINGS = [
  ['LEGACY_SIGN_IN', 'LEGACY_URL'],
  ['GATEWAY_TLS_CERT', 'GATEWAY_TLS_KEY'],
  ['GATEWAY_TLS_KEY', 'GATEWAY_TLS_CERT'],
  ['GATEWAY_REDIRECT_PORT', 'GATEWAY_TLS_CERT'],
] as const;

/** The environment wins over `.env`, since mirrors are needed before the first start has written that file. */
export function readStackSettings(stored: EnvValues, environment = process.env): StackSettings {
  const given = [...Object.entries(stored), ...Object.entries(environment)].filter(([, value]) => value);
  const result = schema.safeParse(Object.fromEntries(given));
  for (const [setting, needed] of DEPENDENT_SETTINGS)
    if (result.data?.[setting] && !result.data[needed])
      throw new CommandError(`Bad setting. ${setting}: needs ${needed}.`);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`);
  throw new CommandError(`Bad setting. ${problems.join('; ')}.`);
}
