import { serviceSettings, setting } from '@huojia/platform/runtime';
import { DEFAULT_MODEL, PINNED_MODELS } from '@huojia/search/embedding';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { z } from 'zod';

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const Settings = serviceSettings
  .extend({
    LIST_ROLE: z.enum(['all', 'query', 'indexer'], 'must be all, query or indexer').default('all'),
    LIST_MYSQL_URL: setting.url('mysql'),
    REDIS_URL: setting.url('redis', 'rediss'),
    AMQP_URL: setting.url('amqp', 'amqps').optional(),
    SEARCH_ENGINE: z
      .enum(['elasticsearch', 'redis'], 'must be elasticsearch or redis')
      .default('elasticsearch'),
    SEARCH_URL: setting.urls('http', 'https').optional(),
    PRODUCT_URL: setting.urls('http', 'https'),
    SEARCH_INDEX: z
      .string()
      .regex(/^[a-z][a-z0-9_-]{0,99}$/, 'must be lower-case letters, digits, "-" and "_"')
      .default('goods'),
    SEARCH_SHARDS: setting.integer(1, 1024).default(1),
    SEARCH_REPLICAS: setting.integer(0, 100).optional(),
    SEARCH_CACHE: z.stringbool('must be true or false').default(true),
    SEARCH_CORES: setting.integer(1, 256).optional(),
    CACHE_MEMORY_MB: setting.integer(1, 4096).default(64),
    SHOP_TIME_ZONE: z
      .string()
      .refine(isTimeZone, 'must be a time zone such as Asia/Shanghai')
      .default('Asia/Shanghai'),
    AUDIT_EVERY_MINUTES: setting.integer(0, 43_200).default(60),
    HOT_SCORE_STEP: setting.integer(1, 1_000_000).default(10),
    HOT_SCORE_FLUSH_SECONDS: setting.integer(1, 86_400).default(60),
    SEMANTIC_SEARCH: z.stringbool('must be on or off').default(false),
    EMBEDDING_MODEL: z.string().default(DEFAULT_MODEL),
    EMBEDDING_URL: setting
      .url('http', 'https')
      // The URL is stored in MySQL and shown in errors.
      .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), 'must have no password: use EMBEDDING_API_KEY')
      .optional(),
    EMBEDDING_API_KEY: z.string().optional(),
    EMBEDDING_QUERY_PREFIX: z.string().default(''),
    EMBEDDING_GOODS_PREFIX: z.string().default(''),
    HF_ENDPOINT: setting.url('http', 'https').default('https://huggingface.co'),
    MODEL_CACHE: z.string().default(() => join(homedir(), '.cache', 'huojia', 'models')),
  })
  .refine(
    ({ SEMANTIC_SEARCH, EMBEDDING_URL, EMBEDDING_MODEL: model }) =>
      !SEMANTIC_SEARCH || EMBEDDING_URL || isAbsolute(model) || Object.hasOwn(PINNED_MODELS, model),
    {
      path: ['EMBEDDING_MODEL'],
      error: `must be the absolute path of a folder, or one of ${Object.keys(PINNED_MODELS).join(', ')}`,
    },
  )
  .refine(({ SEARCH_ENGINE, SEARCH_URL }) => SEARCH_ENGINE === 'redis' || SEARCH_URL, {
    path: ['SEARCH_URL'],
    error: 'is not set',
    when: () => true,
  })
  .refine(({ LIST_ROLE, AMQP_URL }) => LIST_ROLE === 'query' || AMQP_URL, {
    path: ['AMQP_URL'],
    error: 'is not set',
    when: () => true,
  });
export type Settings = z.infer<typeof Settings>;
