import { pickBy } from 'es-toolkit';
import { z } from 'zod';
import type { EnvValues } from '../home/env-file';
import type { ServiceName } from '../home/process-names';

export const semanticSettings = [
  'SEMANTIC_SEARCH',
  'EMBEDDING_MODEL',
  'EMBEDDING_URL',
  'EMBEDDING_API_KEY',
  'EMBEDDING_QUERY_PREFIX',
  'EMBEDDING_GOODS_PREFIX',
] as const;

/** Each service gets only its own secrets. docker-compose.yml lists the same names. */
export const serviceSettings: Readonly<Record<ServiceName, readonly string[]>> = {
  product: ['PRODUCT_MYSQL_URL', 'AMQP_URL'],
  list: [
    'LIST_MYSQL_URL',
    'REDIS_URL',
    'AMQP_URL',
    'SEARCH_ENGINE',
    'SEARCH_URL',
    'PRODUCT_URL',
    ...semanticSettings,
    'HF_ENDPOINT',
    'HTTPS_PROXY',
    'MODEL_CACHE',
  ],
  item: ['REDIS_URL', 'AMQP_URL', 'PRODUCT_URL', 'LIST_URL', 'LOCK_REDIS_URLS'],
  activity: [
    'ACTIVITY_MYSQL_URL',
    'REDIS_URL',
    'AMQP_URL',
    'PRODUCT_URL',
    'SHOPPER_JWT_SECRET',
    'LEGACY_URL',
    'LEGACY_SIGN_IN',
    'PAYMENT_URL',
    'PAYMENT_SECRET',
  ],
  user: [
    'USER_MYSQL_URL',
    'REDIS_URL',
    'AMQP_URL',
    'PRODUCT_URL',
    'SHOPPER_JWT_SECRET',
    'LEGACY_URL',
    'LEGACY_SIGN_IN',
    'ADMIN_USERNAME',
    'ADMIN_PASSWORD',
  ],
};

/** The optional settings that are passed to every service. */
export const tuningSettings = [
  'LOG_LEVEL',
  'REQUEST_DEADLINE_MS',
  'TRUSTED_PROXIES',
  'SEARCH_INDEX',
  'SEARCH_SHARDS',
  'SEARCH_REPLICAS',
  'CHANGE_CAPTURE',
  'POLL_OVERLAP_SECONDS',
  'PRICE_GUARD_FACTOR',
  'AUDIT_EVERY_MINUTES',
  'SHOP_TIME_ZONE',
  'SHOP_NAME',
  'SHOP_CURRENCY',
  'HOT_SCORE_STEP',
  'HOT_SCORE_FLUSH_SECONDS',
  'ITEM_CACHE_SECONDS',
  'SEARCH_CACHE',
  'SEARCH_CORES',
  'CACHE_MEMORY_MB',
  'FEED_PUSH_BELOW',
  'FEED_INBOX_SIZE',
] as const;

export function isSemantic(settings: EnvValues): boolean {
  return z.stringbool().safeParse(settings['SEMANTIC_SEARCH']).data === true;
}

/** list downloads the embedding model itself, so it takes the way to the hub from the shell, as the other downloads do. */
export function hubSettings(settings: EnvValues, environment = process.env): EnvValues {
  if (!isSemantic(settings)) return {};
  const { HF_ENDPOINT, HTTPS_PROXY = environment['https_proxy'], NODE_EXTRA_CA_CERTS } = environment;
  return pickBy({ HF_ENDPOINT, HTTPS_PROXY, NODE_EXTRA_CA_CERTS }, Boolean);
}

/** The gateway takes these from the environment before `.env`, and the services must agree with it. */
export function sharedWithGateway(environment = process.env): EnvValues {
  const { LEGACY_URL, LEGACY_SIGN_IN, PAYMENT_URL, SHOP_NAME, SHOP_CURRENCY } = environment;
  return pickBy({ LEGACY_URL, LEGACY_SIGN_IN, PAYMENT_URL, SHOP_NAME, SHOP_CURRENCY }, Boolean);
}

export function serviceEnvironment(service: ServiceName, settings: EnvValues): EnvValues {
  const names = ['INNER_KEY', 'STAFF_JWT_SECRET', ...serviceSettings[service], ...tuningSettings];
  return Object.fromEntries(
    Object.entries({ ...settings, ...sharedWithGateway() }).filter(
      ([name, value]) => names.includes(name) && value,
    ),
  );
}
