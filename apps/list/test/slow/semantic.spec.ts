import { LocalEmbedder } from '@huojia/search/embedding';
import { asStaff, call, dataOf, innerList, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { listSql } from '@huojia/testkit/servers';
import { IndexWriter } from '../../src/indexer/write/index-writer';
import { catalogue, describeEachEngine, editGoods, stock } from '../list-service';
import { allEmbedded, openModel, SEMANTIC, semanticStatus, THREAD, TITLES } from './embedding-model';

const RAIN = 'something to keep the rain off';
const admin = (path, body, method) => dataOf(asStaff(`/admin/list/${path}`, body, method));

beforeAll(async () => (await openModel()).close(), 600_000);
afterEach(() => jest.restoreAllMocks());

describeEachEngine(
  (_engine, service) => {
    let ids;
    const shown = ({ goodsList, relatedList }) =>
      [...goodsList, ...relatedList].map(({ id }) => ids.indexOf(id));
    const find = async (keyword, more) => shown(await search({ keyword, ...more }));

    beforeAll(async () => {
      const rows = TITLES.map((title, index) => ({
        title,
        price: 10 + index,
        brand: index === 2 ? 'Links' : undefined,
      }));
      ({ ids } = await stock(rows.map((row) => ({ ...row, category: 'Home > General' }))));
      await allEmbedded();
    });

    it('finds goods by what they are for, where the words alone find a puzzle and a dress', async () => {
      const found = await search({ keyword: RAIN });

      expect(found).toMatchObject({ match: 'related', droppedWords: [] });
      expect(shown(found)).toEqual(expect.arrayContaining([1, 3]));
      expect(shown(found)).not.toContain(7);
      expect((await semanticStatus()).embedded).toBe(TITLES.length);
    });

    it.each(['lawn mower', 'something to mow grass', 'mortgage', 'XJ-88412'])(
      'finds nothing for %s',
      async (keyword) => {
        expect(await find(keyword)).toEqual([]);
      },
    );

    it('keeps an exact title and a code first, and adds nothing to the total', async () => {
      for (const keyword of [TITLES[2], catalogue.goodsOf(ids[2]).skuCode]) {
        const found = await search({ keyword });
        expect(found).toMatchObject({ match: 'exact', total: 1, goodsList: [{ id: ids[2] }] });
      }
      expect(await find(RAIN, { literal: true })).not.toContain(1);
    });

    it('counts, filters, sorts and pages the goods that meaning found', async () => {
      const all = await search({ keyword: RAIN });
      const byCursor = [];
      for (let cursor; cursor !== null;) {
        const page = await search({ keyword: RAIN, pageSize: 1, cursor });
        byCursor.push(...shown(page));
        cursor = page.nextCursor;
      }
      const prices = all.goodsList.map(({ price }) => price);

      expect(all.total).toBe(all.goodsList.length);
      expect(all.priceRange).toEqual({ min: Math.min(...prices), max: Math.max(...prices) });
      expect(byCursor).toEqual(shown(all));
      expect(await find(RAIN, { pageSize: 1, pageNo: 2 })).toEqual([shown(all)[1]]);
      expect(await find(RAIN, { groupBy: 'spu' })).toEqual(shown(all));
      expect(await find(RAIN, { order: '2:desc' })).toEqual(shown(all).sort((a, b) => b - a));
      expect(await find(RAIN, { priceMin: 13, priceMax: 13 })).toEqual([3]);
      expect(await find(`${RAIN} over $13`)).toEqual([3]);
      expect(await find(RAIN, { category1Id: 1 })).toEqual([]);
    });

    it("obeys a merchant's rule", async () => {
      const [first, second] = await find(RAIN);
      const saveRule = (rule) => admin('rules', { query: RAIN, ...rule });

      await saveRule({ boost: [{ skuId: ids[second], factor: 10 }] });
      await eventually(async () => expect((await find(RAIN)).slice(0, 2)).toEqual([second, first]));
      const { id } = await saveRule({ hide: [ids[first]] });
      await eventually(async () => expect(await find(RAIN)).not.toContain(first));

      await admin(`rules/${id}`, undefined, 'DELETE');
      await eventually(async () => expect((await find(RAIN))[0]).toBe(first));
    });

    it('explains what meaning added to each hit', async () => {
      const { hits } = await admin('explain', { keyword: RAIN });
      const umbrella = hits.find(({ id }) => id === ids[1]);

      expect(umbrella).toMatchObject({
        terms: [],
        score: umbrella.meaning.score,
        meaning: { isAdded: true },
      });
      expect(umbrella.meaning.similarity).toBeGreaterThan(3);
      expect(hits.map(({ score }) => score)).toEqual(hits.map(({ score }) => score).sort((a, b) => b - a));
      expect((await admin('explain', { keyword: 'umbrella' })).hits[0].meaning).toBeNull();
    });

    it('recommends goods that are alike in meaning before those that only share a category', async () => {
      const { goodsList } = await dataOf(
        call(`/api/list/recommendations?skuId=${ids[1]}&model=similar&size=2`),
      );

      expect(goodsList.map(({ id }) => id)).toEqual([ids[2], ids[3]]);
    });

    it('follows edits and the shelf, in cached results too', async () => {
      expect(await find(RAIN)).not.toContain(6);

      await editGoods(ids[6], { title: 'Travel Umbrella Storm Canopy' });
      await eventually(async () => expect(await find(RAIN)).toContain(6));
      await editGoods(ids[6], { inStock: false });
      await eventually(async () => expect(await find(RAIN, { inStock: true })).not.toContain(6));
      await editGoods(ids[6], { inStock: true });
      await eventually(async () => expect(await find(RAIN, { inStock: true })).toContain(6));
      await dataOf(innerList(`lowerGoods/${ids[6]}`));

      expect(await find(RAIN)).not.toContain(6);
      await eventually(async () => expect((await semanticStatus()).embedded).toBe(TITLES.length - 1));
    });

    it('runs the model for no price change, rebuild, return to the shelf or further variant', async () => {
      await allEmbedded();
      const embed = jest.spyOn(LocalEmbedder.prototype, 'embed');

      catalogue.update(ids[0], { priceCents: 999 });
      await service.get(IndexWriter).indexSkus([ids[0]]);
      expect(await listSql('SELECT * FROM embedding_queue')).toEqual([]);
      const { id } = await admin('reindex', {});
      await eventually(async () => expect((await admin(`jobs/${id}`)).state).toBe('done'));
      await dataOf(innerList(`upperGoods/${ids[6]}`));
      await stock([{ title: TITLES[0], category: 'Home > General' }]);
      await allEmbedded();

      expect((await semanticStatus()).embedded).toBe(TITLES.length + 1);
      expect(embed).not.toHaveBeenCalled();
    });
  },
  SEMANTIC,
  THREAD,
);
