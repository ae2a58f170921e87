import 'reflect-metadata';
import { mapCounters } from '@huojia/contracts';
import { Dictionary } from '@huojia/search/text';
import { diffDocument, toStoredEntry } from '../../engine/elasticsearch/stored-entry';
import { toDocument } from '../../engine/elasticsearch/to-document';
import { IndexComparer } from './index-comparer';

const dictionary = { dictionary: new Dictionary([]), version: 0 };
const goods = {
  id: 1,
  spuId: 1,
  title: '保温杯',
  priceCents: 100,
  attrs: [],
  createTime: '2026-01-01T00:00:00.000Z',
  ...mapCounters(() => 0),
  inStock: true,
  tmId: null,
  tmName: null,
  category1Name: '家居',
  category2Name: '水具',
  category3Name: '杯子',
};

/** A shop of one SKU, whose database and index a test can change between any two reads. */
function shopOfOne() {
  const shop = {
    snapshot: { id: 1, revision: 1, goods },
    score: 20,
    document: undefined,
    afterRead: () => undefined,
    index() {
      const entry = { ...shop.snapshot, goods: { ...shop.snapshot.goods, hotScore: shop.score } };
      shop.document = toDocument(entry, dictionary);
    },
    stored: () => [toStoredEntry({ _id: '1', _source: shop.document })],
  };
  const read = (value) => {
    const now = value();
    shop.afterRead();
    return Promise.resolve(now);
  };
  const comparer = new IndexComparer(
    { snapshots: () => read(() => [shop.snapshot]) },
    {
      findBySkuIds: () =>
        read(() => new Map([[1, { score: shop.score, lowest: shop.score, highest: shop.score }]])),
    },
    { get: async () => ({ dictionaryVersion: 0 }) },
    { getDictionary: async () => dictionary },
    {
      getStored: () => read(shop.stored),
      diff: async (comparisons) => comparisons.map((each) => diffDocument(each, dictionary.dictionary)),
    },
  );
  shop.index();
  shop.snapshot = { id: 1, revision: 2, goods: { ...goods, priceCents: 200 } };
  const suspects = async () => (await (await comparer.load([1])).compare(shop.stored())).differences;
  return { shop, comparer, suspects };
}

it('keeps a difference whose source has not changed', async () => {
  const { comparer, suspects } = shopOfOne();

  expect(await comparer.findPersisting('goods', await suspects())).toMatchObject([{ kind: 'stale', id: 1 }]);
});

it.each([
  ['a price', (shop) => (shop.snapshot = { id: 1, revision: 3, goods: { ...goods, priceCents: 300 } })],
  ['a hot score', (shop) => (shop.score += 10)],
  ['a faded hot score', (shop) => (shop.score -= 10)],
])('does not take %s that is indexed between its reads for drift', async (_, change) => {
  for (const reads of [1, 2]) {
    const { shop, comparer, suspects } = shopOfOne();
    const earlier = await suspects();
    expect(earlier).toHaveLength(1);
    shop.index();
    let count = 0;
    shop.afterRead = () => {
      if (++count !== reads) return;
      change(shop);
      shop.index();
    };

    expect(await comparer.findPersisting('goods', earlier)).toEqual([]);
  }
});
