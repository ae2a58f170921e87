import { paymentUrlTemplate, placeholdersOf, urlTemplate } from '@huojia/contracts';
import { isIP } from 'node:net';
import { z } from 'zod';
import { badSetting } from './bad-setting';
import type { EnvValues } from './env-file';
import {
  CART_PAGE_PLACEHOLDERS,
  CART_PLACEHOLDERS,
  expected,
  faultOf,
  SKU_PLACEHOLDERS,
} from './setting-faults';

/** An address that is written into nginx.conf must not contain anything but an origin. */
const ORIGIN = /^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?\/?$/i;

const absolutePath = z.string().startsWith('/', expected('absolutePath'));
const port = z.coerce.number(expected('port')).int().min(1).max(65_535);
const bindAddress = z
  .string()
  .refine((value) => isIP(value) !== 0, expected('address'))
  .default('127.0.0.1');
const listOf = (element: z.ZodType<string, string>): z.ZodType<string[]> =>
  z
    .string()
    .transform((list) => list.split(',').map((each) => each.trim()))
    .pipe(z.array(element))
    .default([]);
const addressRanges = listOf(
  z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], expected('addressRanges')),
);

const schema = z.object({
  HUOJIA_BIND: bindAddress,
  SEARCH_HEAP_MB: z.coerce.number().int().min(256).default(768),
  SEARCH_JAVA_OPTIONS: z.string().default(''),
  HUOJIA_CACHE: z
    .string()
    .regex(/^\/[^:]*$/, expected('pathWithoutColon'))
    .optional(),
  HUOJIA_APT_SOURCES: absolutePath.optional(),
  HUOJIA_CONDA_CHANNEL: z.string().default('conda-forge'),
  HUOJIA_OPENSEARCH_URL: z.url({ protocol: /^https?$/ }).optional(),
  HUOJIA_OPENSEARCH_SHA512: z
    .string()
    .regex(/^[\da-f]{128}$/i, expected('checksum'))
    .optional(),
  HUOJIA_OPENSEARCH_SECURITY_URL: z.url({ protocol: /^https?$/ }).optional(),
  HUOJIA_IMAGE_PREFIX: z
    .string()
    .transform((prefix) => prefix.replace(/\/?$/, '/'))
    .default(''),
  HUOJIA_NPM_REGISTRY: z.url().optional(),
  GATEWAY_TRUSTED_PROXIES: addressRanges,
  GATEWAY_RATE_PER_ADDRESS: z.coerce.number().int().min(1).max(1_000_000).default(500),
  GATEWAY_TLS_CERT: absolutePath.optional(),
  GATEWAY_TLS_KEY: absolutePath.optional(),
  GATEWAY_HTTPS_PORT: port.default(8443),
  GATEWAY_REDIRECT_PORT: port.optional(),
  SHOP_URL: z
    .string()
    .regex(ORIGIN, expected('shopOrigin'))
    .transform((url) => url.replace(/\/$/, ''))
    .optional(),
  SHOP_NAME: z.string().max(100).optional(),
  SHOP_CURRENCY: z.enum(Intl.supportedValuesOf('currency'), expected('currency')).default('CNY'),
  CART_URL: urlTemplate(CART_PLACEHOLDERS)
    .refine(
      (template) => placeholdersOf(template).some((name) => SKU_PLACEHOLDERS.includes(name)),
      expected('skuPlaceholder'),
    )
    .optional(),
  CART_PAGE_URL: urlTemplate(CART_PAGE_PLACEHOLDERS).optional(),
  PAYMENT_URL: paymentUrlTemplate.optional(),
  STOREFRONT_DIR: absolutePath.optional(),
  STOREFRONT_PATHS: listOf(z.string().regex(/^\/[\w-]+$/, expected('paths'))),
  ADMIN_DIR: absolutePath.optional(),
  ADMIN_HOST: z.hostname(expected('hostName')).optional(),
  GATEWAY_ADMIN_PORT: port.optional(),
  INNER_BIND: bindAddress,
  INNER_PORT: port.optional(),
  INNER_ALLOW: addressRanges,
  INNER_AMQP_PORT: port.optional(),
  LEGACY_URL: z
    .string()
    .regex(ORIGIN, expected('serverOrigin'))
    .transform((url) => url.replace(/\/$/, ''))
    .optional(),
  LEGACY_SIGN_IN: z.stringbool(expected('flag')).default(false),
});

/** The settings for installing and running the stack, and for the gateway and its pages. */
export type StackSettings = z.infer<typeof schema>;

/** Each pair is a setting and another that it needs. */
const DEPENDENT_SETTINGS = [
  ['LEGACY_SIGN_IN', 'LEGACY_URL'],
  ['CART_PAGE_URL', 'LEGACY_URL'],
  ['ADMIN_HOST', 'ADMIN_DIR'],
  ['GATEWAY_TLS_CERT', 'GATEWAY_TLS_KEY'],
  ['GATEWAY_TLS_KEY', 'GATEWAY_TLS_CERT'],
  ['GATEWAY_REDIRECT_PORT', 'GATEWAY_TLS_CERT'],
] as const;

/** The environment wins over `.env`, since mirrors are needed before the first start has written that file. */
export function readStackSettings(stored: EnvValues, environment = process.env): StackSettings {
  const given = [...Object.entries(stored), ...Object.entries(environment)].filter(([, value]) => value);
  const result = schema.safeParse(Object.fromEntries(given));
  for (const [setting, needed] of DEPENDENT_SETTINGS)
    if (result.data?.[setting] && !result.data[needed]) throw badSetting({ setting, kind: 'needs', needed });
  if (result.success) return result.data;
  throw badSetting(...result.error.issues.map(faultOf));
}
