/** Reads and tampers with the index directly, without list, on either engine. */
import { RedisIndex, SegmentBuilder } from '@huojia/search/redis-index';
import { Redis } from 'ioredis';
import { isOnRedis, settings } from './home';
import { engine, redis } from './servers';

/** It does not use `_reindex`, which the Elasticsearch build of the deployment tests lacks. */
async function copyDocuments(from, to, excludes = []) {
  await engine('POST', `/${from}/_refresh`);
  const request = { size: 1000, sort: ['_doc'], version: true, _source: { excludes } };
  let page = await engine('POST', `/${from}/_search?scroll=1m`, request);
  while (page.hits.hits.length > 0) {
    const lines = page.hits.hits.flatMap(({ _id, _version, _source }) => [
      { index: { _id, version: _version, version_type: 'external' } },
      _source,
    ]);
    const body = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    const { items } = await engine('POST', `/${to}/_bulk`, body);
    expect(items.filter(({ index }) => index.error)).toEqual([]);
    page = await engine('POST', '/_search/scroll', { scroll: '1m', scroll_id: page._scroll_id });
  }
  await engine('DELETE', '/_search/scroll', { scroll_id: page._scroll_id });
  await engine('POST', `/${to}/_refresh`);
}

const elasticsearch = {
  /** The field that an audit names when a document's price is wrong. */
  priceField: 'price',
  names: async () => Object.keys(await engine('GET', '/goods-v*')),
  live: async () => Object.keys(await engine('GET', '/_alias/goods'))[0],
  drop: (name) => engine('DELETE', `/${name}`),
  /** Replaces the index with one like that of an older schema, which is strict and lacks some of today's fields. */
  async rename(name, to) {
    const { initials, endings, ...properties } = (await engine('GET', `/${name}/_mapping`))[name].mappings
      .properties;
    expect([initials, endings]).not.toContain(undefined);
    await engine('PUT', `/${to}`, {
      aliases: { [`${to}-write`]: {} },
      mappings: { dynamic: 'strict', properties },
    });
    await copyDocuments(name, to, ['initials', 'endings']);
    await engine('POST', '/_aliases', {
      actions: [{ add: { index: to, alias: 'goods' } }, { remove_index: { index: name } }],
    });
  },
  /** Returns a function that puts the index back as it is now. */
  async backUp(name) {
    const { mappings, aliases } = (await engine('GET', `/${name}`))[name];
    await engine('PUT', '/goods-backup', { mappings: { enabled: false } });
    await copyDocuments(name, 'goods-backup');
    return async () => {
      await this.drop(name);
      await engine('PUT', `/${name}`, { mappings, aliases });
      await copyDocuments('goods-backup', name);
      await this.drop('goods-backup');
    };
  },
  async read(key) {
    const { _version, _source } = await engine('GET', `/goods/_doc/${key}`);
    return { version: _version, titleWords: _source.titleWords.split(' ').sort() };
  },
  remove: (key) => engine('DELETE', `/goods/_doc/${key}?refresh`),
  setPrice: (key, price) => engine('POST', `/goods/_update/${key}`, { doc: { price } }),
  setTitleUnits: (key, tokens) =>
    engine('POST', `/goods/_update/${key}`, { doc: { titleUnits: tokens.join(' ') } }),
  async copy(key, to, id) {
    const { _source } = await engine('GET', `/goods/_doc/${key}`);
    await engine('PUT', `/goods/_doc/${to}`, { ..._source, id });
  },
};

const keyOf = (name) => `huojia:{goods}:${name}`;
const REGISTRY_KEY = keyOf('indices');

async function inLiveIndex(work) {
  const client = new Redis(settings.REDIS_URL);
  try {
    return await work(new RedisIndex(client, keyOf(await client.hget(REGISTRY_KEY, '#in-service'))));
  } finally {
    client.disconnect();
  }
}

async function documentIn(index, key) {
  for (const { segment, tombstones } of (await index.loadAll()).segments) {
    const number = tombstones.findIndex(
      (isDeleted, position) => !isDeleted && segment.record(position)[0] === String(key),
    );
    if (number >= 0) return segment.documents()[number];
  }
}

const rewrite = (key, change) =>
  inLiveIndex(async (index) => {
    const document = await documentIn(index, key);
    change(document);
    const builder = new SegmentBuilder();
    builder.add(document);
    await index.write(builder.build(), (await index.getVersions([document.id]))[0] ?? 1);
  });

const redisEngine = {
  priceField: 'goods',
  names: async () => (await redis('KEYS', keyOf('goods-v*'))).map((key) => key.slice(keyOf('').length)),
  live: () => redis('HGET', REGISTRY_KEY, '#in-service'),
  drop: (name) => redis('DEL', keyOf(name)),
  async rename(name, to) {
    await redis('RENAME', keyOf(name), keyOf(to));
    await redis('HSET', REGISTRY_KEY, to, '', '#in-service', to);
  },
  async backUp(name) {
    await redis('COPY', keyOf(name), keyOf('backup'));
    return () => redis('RENAME', keyOf('backup'), keyOf(name));
  },
  read: (key) =>
    inLiveIndex(async (index) => ({
      version: (await index.getVersions([String(key)]))[0],
      titleWords: (await documentIn(index, key)).terms.titleWords.sort(),
    })),
  remove: (key) => inLiveIndex((index) => index.remove([String(key)])),
  setPrice: (key, price) => rewrite(key, ({ stored }) => (stored.goods.priceCents = price)),
  setTitleUnits: (key, tokens) => rewrite(key, ({ terms }) => (terms.titleUnits = tokens)),
  copy: (key, to, id) =>
    rewrite(key, (document) =>
      Object.assign(document, { id: String(to), stored: { ...document.stored, id } }),
    ),
};

export const index = isOnRedis ? redisEngine : elasticsearch;
