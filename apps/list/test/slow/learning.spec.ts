import { asStaff, call, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { listSql } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { omit, range, sortBy } from 'es-toolkit';
import { LearnedRankingRepository } from '../../src/learning/rankings/learned-ranking.repository';
import { catalogue, describeEachEngine, editGoods, stock, useList, withList } from '../list-service';
import { admin, click, learn, newVisitor, sendAsStaff, teach } from '../shoppers';

const idsOf = (list) => list.map(({ id }) => id);
const found = async (param) => idsOf((await search(param)).goodsList);

/** Stocks eight products that rank in the order of their ids, for a new keyword and on a new category's page. */
async function stockEight() {
  const keyword = uniqueName();
  const { ids, within } = await stock(range(8).map((n) => ({ title: `${keyword} 水壶`, price: 10 + n })));
  return { keyword, ids, within, favourite: ids[5] };
}

afterEach(() => jest.restoreAllMocks());

describeEachEngine(() => {
  it('puts first what shoppers click, and changes nothing but the order', async () => {
    const { keyword, ids, favourite } = await stockEight();
    const before = await search({ keyword });
    await teach({ keyword }, favourite);

    const after = await search({ keyword: keyword.toUpperCase() });
    expect(idsOf(before.goodsList)).toEqual(ids);
    expect(after.goodsList[0].id).toBe(favourite);
    expect(sortBy(after.goodsList, ['id'])).toEqual(before.goodsList);
    expect(omit(after, ['goodsList', 'queryId'])).toEqual(omit(before, ['goodsList', 'queryId']));
    expect(await found({ keyword, order: '2:asc' })).toEqual(ids);
    expect(await found({ keyword, priceMax: 12 })).not.toContain(favourite);
    expect((await found({ keyword, groupBy: 'spu' }))[0]).toBe(favourite);
    expect((await call('/1/indexes/goods/query', { query: keyword })).hits[0].id).toBe(favourite);

    const first = await search({ keyword, pageSize: 3 });
    const rest = await found({ keyword, cursor: first.nextCursor });
    expect([...idsOf(first.goodsList), ...rest]).toEqual(idsOf(after.goodsList));
  });

  it('explains the factor, which is in the score', async () => {
    const { keyword, favourite } = await stockEight();
    const [plain] = (await admin('explain', { keyword })).hits;
    await teach({ keyword }, favourite);

    const [{ id, learned, factors, score }] = (await admin('explain', { keyword })).hits;
    expect(id).toBe(favourite);
    expect(learned.clicks).toBe(30);
    expect(learned.expectedClicks).toBeLessThan(10);
    expect(factors).toContainEqual({ reason: 'learned from shoppers', factor: learned.factor });
    expect(score / plain.score).toBeCloseTo(learned.factor, 2);
  });

  it("yields to a merchant's rule, and does not promote sold-out goods", async () => {
    const { keyword, ids, favourite } = await stockEight();
    await teach({ keyword }, favourite);

    const { id } = await admin('rules', { query: keyword, pin: [ids[2]] });
    expect((await found({ keyword })).slice(0, 2)).toEqual([ids[2], favourite]);
    await admin(`rules/${id}`, { query: keyword, hide: [favourite] }, 'PUT');
    expect(await found({ keyword })).not.toContain(favourite);
    await admin(`rules/${id}`, undefined, 'DELETE');

    await editGoods(favourite, { inStock: false });
    await eventually(async () => {
      const hit = (await admin('explain', { keyword })).hits.find((each) => each.id === favourite);
      expect(hit).toMatchObject({ goods: { inStock: false }, learned: null });
      expect(hit.score).toBeCloseTo(0.85 * hit.terms.reduce((sum, term) => sum + term.score, 0), 2);
    });
  });

  it('promotes on a category page, behind what a rule boosts', async () => {
    const { ids, within, favourite } = await stockEight();
    await teach(within, favourite);
    expect(await found(within)).toEqual([favourite, ...ids.filter((id) => id !== favourite)]);

    await admin('rules', { ...within, boost: [{ spuId: catalogue.goodsOf(ids[7]).spuId, factor: 1.1 }] });
    expect((await found(within)).slice(0, 2)).toEqual([ids[7], favourite]);
  });

  it.each([
    ['relatedList', '蓝色', (name) => [{ title: `${name} 蓝色 水壶` }]],
    ['goodsList', '绿色', () => []],
  ])('reorders related goods in %s, and keeps them behind exact ones', async (list, colour, exactRows) => {
    const name = uniqueName();
    await stock([...exactRows(name), ...range(6).map(() => ({ title: `${name} 水壶` }))]);
    const param = { keyword: `${name} ${colour} 水壶` };
    const before = await search(param);
    const favourite = before[list][4].id;
    await teach(param, favourite);

    const after = await search(param);
    expect(after[list][0].id).toBe(favourite);
    expect(idsOf(after.goodsList).sort()).toEqual(idsOf(before.goodsList).sort());
  });
});

describe('learning', () => {
  const service = useList('redis');

  it('takes nothing from a few visitors, or from one address under many ids', async () => {
    const { keyword, ids, favourite } = await stockEight();
    await teach({ keyword }, favourite, 8);
    const flooder = newVisitor();
    const { queryId } = await flooder.search({ keyword });
    await flooder.send(...range(1000).map((n) => click(queryId, favourite, { userToken: `id-${n}` })));
    await learn();

    expect(await found({ keyword })).toEqual(ids);
  });

  it("takes each visitor that a shop's own server reports", async () => {
    const { keyword, favourite } = await stockEight();
    const { queryId } = await search({ keyword });
    await sendAsStaff(range(30).map((n) => click(queryId, favourite, { userToken: `id-${n}` })));
    await learn();

    expect((await found({ keyword }))[0]).toBe(favourite);
  });

  it('forgets one query or all, and starts again from the next clicks', async () => {
    const [one, other] = [await stockEight(), await stockEight()];
    for (const { keyword, favourite } of [one, other]) await teach({ keyword }, favourite);

    expect((await asStaff('/admin/list/learning/reset', { query: ' ' })).code).toBe(201);
    await admin('learning/reset', { query: one.keyword });
    await teach({ keyword: one.keyword }, one.favourite, 1);
    expect(await found({ keyword: one.keyword })).toEqual(one.ids);
    expect((await found({ keyword: other.keyword }))[0]).toBe(other.favourite);

    expect(await admin('learning/reset', {})).toMatchObject({ learnedQueries: 0 });
    await teach({ keyword: other.keyword }, other.ids[7]);
    expect((await found({ keyword: other.keyword }))[0]).toBe(other.ids[7]);
  });

  it('lets old clicks fade', async () => {
    const { keyword, ids, favourite } = await stockEight();
    await admin('learning/reset', {});
    await teach({ keyword }, favourite, 12);
    expect((await found({ keyword }))[0]).toBe(favourite);

    const age = 89 * 86_400_000;
    await listSql('UPDATE learning_state SET reset_at = reset_at - ?', [age]);
    await listSql('UPDATE interaction SET time = time - ?', [age]);
    await listSql('UPDATE learned_ranking SET learned_at = learned_at - ?', [age]);
    await learn();
    expect(await found({ keyword })).toEqual(ids);
  });

  it('leaves the last good rankings in service while its job fails, on a new instance too', async () => {
    const { keyword, ids, favourite } = await stockEight();
    await teach({ keyword }, favourite);
    const repository = service.get(LearnedRankingRepository);
    const replace = repository.replace.bind(repository);
    jest.spyOn(repository, 'replace').mockImplementation(async (sql, topics) => {
      await replace(sql, topics);
      throw new Error('Killed');
    });

    await expect(teach({ keyword }, ids[7], 150)).rejects.toThrow('500');
    expect((await found({ keyword }))[0]).toBe(favourite);
    await withList({ SEARCH_ENGINE: 'redis', LIST_ROLE: 'query' }, ({ url }) =>
      eventually(async () =>
        expect((await call(`${url}/api/list`, { keyword })).data.goodsList[0].id).toBe(favourite),
      ),
    );

    jest.restoreAllMocks();
    await learn();
    expect((await found({ keyword }))[0]).toBe(ids[7]);
  });

  it('runs by itself when it is due', async () => {
    await listSql('UPDATE learning_state SET learned_at = 0');

    await eventually(async () => expect(Date.parse((await admin('learning')).learnedAt)).toBeGreaterThan(0));
  });

  it('keeps a control group without it, and compares the two', async () => {
    const { keyword, favourite } = await stockEight();
    await teach({ keyword }, favourite);
    expect(await admin('learning')).toMatchObject({ enabled: true, controlPercent: 10 });
    const { comparison } = await admin('learning', { controlPercent: 40 }, 'PUT');
    expect(comparison).toMatchObject({
      learnedVisitors: 0,
      metrics: range(3).map(() => ({ verdict: 'notEnoughData' })),
    });

    // Nine in ten click when they see the favourite first, and one in five otherwise.
    const seen = { learned: 0, control: 0 };
    for (const visitor of range(400).map(() => newVisitor())) {
      const { goodsList, queryId } = await visitor.search({ keyword });
      const group = goodsList[0].id === favourite ? 'learned' : 'control';
      const isClicking = group === 'learned' ? seen.learned % 10 > 0 : seen.control % 5 === 0;
      seen[group] += 1;
      if (isClicking) await visitor.send(click(queryId, favourite));
    }

    expect(Math.abs(seen.control - 160)).toBeLessThan(55);
    expect((await learn()).comparison).toMatchObject({
      learnedVisitors: seen.learned,
      controlVisitors: seen.control,
      metrics: [
        {
          metric: 'clickRate',
          learned: expect.closeTo(0.9, 1),
          control: expect.closeTo(0.2, 1),
          verdict: 'better',
        },
        { metric: 'conversionRate', interval: null, verdict: 'notEnoughData' },
        { metric: 'revenuePerVisitor', interval: null, verdict: 'notEnoughData' },
      ],
    });
  });

  it("compares only ten of one address's visitors", async () => {
    const { keyword } = await stockEight();
    await admin('learning/reset', {});
    const { address } = newVisitor();
    for (const visitor of range(30).map(() => newVisitor(address))) await visitor.search({ keyword });

    const { learnedVisitors, controlVisitors } = (await learn()).comparison;
    expect(learnedVisitors + controlVisitors).toBe(10);
  });

  it('can be switched off and on', async () => {
    const { keyword, ids, favourite } = await stockEight();
    await teach({ keyword }, favourite);

    await admin('learning', { enabled: false }, 'PUT');
    expect(await found({ keyword })).toEqual(ids);
    await admin('learning', { enabled: true }, 'PUT');
    expect((await found({ keyword }))[0]).toBe(favourite);
    expect((await asStaff('/admin/list/learning', { controlPercent: 51 }, 'PUT')).code).toBe(201);
  });
});
