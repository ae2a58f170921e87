import { ShopUnavailableError } from '../shop-client';
import { SkuRevisions, waitUntilSearchable } from './wait-until-searchable';

/** Each poll advances the mocked clock by 25 s. */
function waitWith(respond: (ids: number[], now: number) => number[], backlogUntil = 0) {
  let now = 0;
  jest.spyOn(Date, 'now').mockImplementation(() => now);
  const post = async (_path: string, json: string) => {
    now += 25_000;
    const skuIds = respond(
      JSON.parse(json).skus.map(({ id }) => id),
      now,
    );
    return { skuIds, unindexable: [], bulkIndexedAt: Math.min(now, backlogUntil) };
  };
  const saved = new SkuRevisions();
  saved.add([1, 2, 3, 4, 5].map((id) => ({ id, revision: 7 })));
  return waitUntilSearchable({ post }, saved);
}

afterEach(() => jest.restoreAllMocks());

describe('waiting for search', () => {
  it('continues past a minute while goods keep arriving', async () => {
    expect(await waitWith((ids) => ids.slice(1))).toBe(true);
  });

  it('continues past a minute while an earlier import is being indexed', async () => {
    expect(await waitWith((ids, now) => (now > 300_000 ? [] : ids), 300_000)).toBe(true);
  });

  it('gives up when one SKU never arrives', async () => {
    expect(await waitWith((ids) => ids.filter((id) => id === 4))).toBe(false);
  });

  it('names a SKU that search cannot show, and still waits for the others', async () => {
    const unindexable = [{ id: '2', reason: 'its category does not exist' }];
    const post = jest
      .fn()
      .mockResolvedValueOnce({ skuIds: [2, 3], unindexable, bulkIndexedAt: 0 })
      .mockResolvedValueOnce({ skuIds: [], unindexable: [], bulkIndexedAt: 0 });
    const saved = new SkuRevisions();
    saved.add([1, 2, 3].map((id) => ({ id, revision: 7 })));
    const named: unknown[] = [];

    expect(await waitUntilSearchable({ post }, saved, undefined, (sku) => named.push(sku))).toBe(false);

    expect(named).toEqual(unindexable);
    expect(JSON.parse(post.mock.lastCall[1]).skus).toEqual([{ id: 3, revision: 7 }]);
  });

  it.each([
    ['with the last page', [], [true, true, false]],
    [
      'even if that page has a SKU that search cannot show',
      [{ id: '2500', reason: 'bad' }],
      [true, true, false, false],
    ],
  ])('has list refresh its replicas and caches once, %s', async (_, lastUnindexable, expected) => {
    const sent: boolean[] = [];
    const post = async (_path: string, json: string) => {
      const { skus, hasMore } = JSON.parse(json);
      sent.push(hasMore);
      const unindexable = skus.at(-1)?.id === 2500 ? lastUnindexable : [];
      return { skuIds: unindexable.map(({ id }) => Number(id)), unindexable, bulkIndexedAt: 0 };
    };
    const saved = new SkuRevisions();
    saved.add(Array.from({ length: 2500 }, (_, index) => ({ id: index + 1, revision: 7 })));

    await waitUntilSearchable({ post }, saved);

    expect(sent).toEqual(expected);
  });

  it('gives up, without failing, when list stays down', async () => {
    const down = () => {
      throw new ShopUnavailableError('down');
    };
    expect(await waitWith(down)).toBe(false);
  });
});
