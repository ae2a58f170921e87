/**
 * Reads a shop's data through its API. After an upgrade, each read must return all that it did before, and may add
 * fields.
 */
import { admin } from '@huojia/testkit/admin';
import { call, dataOf, search } from '@huojia/testkit/api';
import { settings } from '@huojia/testkit/home';
import { ORDERS, SALES } from '@huojia/testkit/sales';
import { omit } from 'es-toolkit';
import { PASSPORT, staff } from './fill-shop';

const dayOf = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
const PERIOD = `from=${dayOf(-2)}&to=${dayOf(2)}`;

const each = (items, read) => Promise.all(items.map(read));
// The upgrade changes this SKU on purpose, which has a test of its own.
const isUnchanged = ({ skuCode }) => skuCode !== 'Z-0';
const allSkus = async () => (await admin('list/1/100')).records.filter(isUnchanged);
// A cursor is opaque, and the cursors of the old release have a test of their own. That release ignores `facets`.
const find = async (param) =>
  omit(await search({ ...param, facets: 'all', analytics: false }), ['nextCursor', 'queryId']);

export const searchReads = {
  'every SKU on sale, with its facets and hot score': () => find({ order: '2:asc', priceMin: 50 }),
  'a synonym and a stop word': () => find({ keyword: '包邮 番茄' }),
  'a pinned and a hidden SKU': () => find({ keyword: '保温' }),
  'learned suggestions': () => dataOf(call('/api/list/suggest?q=')),
};

export const reads = {
  ...searchReads,
  SKUs: async () => each(await allSkus(), ({ id }) => admin(`getSkuById/${id}`)),
  SPUs: async () => each(await allSkus(), ({ spuId }) => admin(`getSpuById/${spuId}`)),
  brands: () => admin('baseTrademark/getTrademarkList'),
  categories: () => dataOf(call('/api/product/getBaseCategoryList')),
  'an item page': ({ sku }) => dataOf(call(`/api/item/${sku['G-1'].id}`)),
  history: async () => (await admin('history?limit=200')).filter(isUnchanged),
  'an uploaded picture': async ({ picture }) => {
    const response = await fetch(new URL(picture, settings.HUOJIA_URL));
    return { status: response.status, content: Buffer.from(await response.arrayBuffer()).toString('base64') };
  },
  'the dictionary, stop words, synonyms and rules': () =>
    each(['dictionary', 'stopWords', 'synonyms', 'rules'], (list) => staff(`/admin/list/${list}`)),
  analytics: () => staff(`/admin/list/analytics?${PERIOD}`),
  staff: () => staff('/admin/acl/staff'),
  'API keys': () => admin('apiKeys'),
  shoppers: ({ reader, author }) =>
    each([reader, author], ({ ask }) => dataOf(ask(`${PASSPORT}/auth/getUserInfo`))),
  follows: ({ reader }) => dataOf(reader.ask('/api/user/auth/follows')),
  'a feed': ({ reader }) => dataOf(reader.ask('/api/user/auth/feed')),
  posts: () => dataOf(call('/api/user/posts')),
  sales: () => each(['/api/activity/sales', SALES], (url) => staff(url)),
  "a sale's orders": ({ sale }) => staff(`${SALES}/${sale.id}/orders`),
  "each shopper's order": ({ reader, author, guest, orders }) =>
    each(
      [
        [reader, orders.placed],
        [author, orders.paid],
        [guest, orders.cancelled],
      ],
      ([shopper, orderId]) => dataOf(shopper.ask(`${ORDERS}/${orderId}`)),
    ),
  'blocked addresses': () => staff('/admin/activity/blocklist'),
  'an indexed table': (_shop, command) => command('table', 'search', 'songs', '沿着河岸'),
  'a mirrored table': (_shop, command) => command('sql', 'SELECT * FROM plays ORDER BY id'),
};
