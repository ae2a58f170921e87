import { asStaff, call, dataOf, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { listSql } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { stock, useList, withList } from '../list-service';

useList();

// Two days, in case the shop's midnight passes during a test.
const recently = async () => {
  const from = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  return dataOf(asStaff(`/admin/list/analytics?from=${from}&limit=1000`));
};

describe('analytics', () => {
  it('count each search once, however it is written, paged or narrowed', async () => {
    const [found, missed] = [uniqueName(), uniqueName()];
    await stock([{ title: `风筝 ${found}` }]);

    for (const keyword of [`风筝 ${found}`, `風箏${found.toUpperCase()}`, `风筝 ${missed}`])
      await search({ keyword });
    for (const more of [{ pageNo: 2 }, { trademark: '1' }, { analytics: false }]) {
      await search({ keyword: `风筝 ${found}`, ...more });
    }
    await search({ keyword: `风筝 ${missed}` });

    // Searches are saved in order, so once this one is in the report, all the earlier ones are.
    const last = uniqueName();
    await search({ keyword: last });
    await eventually(async () =>
      expect((await recently()).missedQueries.map(({ query }) => query)).toContain(last),
    );

    const { days, topQueries, missedQueries } = await recently();
    expect(missedQueries).toContainEqual(
      expect.objectContaining({ query: `风筝 ${missed}`, searches: 2, misses: 2 }),
    );
    expect(topQueries).toContainEqual(
      expect.objectContaining({ query: `风筝 ${found}`, searches: 2, misses: 0 }),
    );
    expect(missedQueries.map(({ query }) => query)).not.toContain(`风筝 ${found}`);
    expect(days.at(-1).searches).toBeGreaterThan(days.at(-1).misses);
  });

  it("count a visitor's search once, though it is sorted and returned to", async () => {
    const [first, second, last] = [uniqueName(), uniqueName(), uniqueName()];
    const searchAs = (userTempId, body) => dataOf(call('/api/list', body, { userTempId }));

    for (const order of ['1:desc', '2:asc', '1:desc']) await searchAs('one', { keyword: first, order });
    await searchAs('one', { keyword: second, order: '2:asc' });
    await searchAs('two', { keyword: second });
    await search({ keyword: first, order: '2:asc' });
    await search({ keyword: last });
    await eventually(async () =>
      expect((await recently()).missedQueries.map(({ query }) => query)).toContain(last),
    );

    expect((await recently()).missedQueries).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ query: first, searches: 1, misses: 1 }),
        expect.objectContaining({ query: second, searches: 2, misses: 2 }),
      ]),
    );
  });

  it('include the searches that an instance had not saved when it was stopped', async () => {
    const [searched, typed] = [uniqueName(), uniqueName()];

    await withList({}, async ({ url }) => {
      await dataOf(call(`${url}/api/list`, { keyword: searched }));
      await call(`${url}/1/indexes/goods/query`, { query: typed });
    });

    const missed = (await recently()).missedQueries.map(({ query }) => query);
    expect(missed).toEqual(expect.arrayContaining([searched, typed]));
  });

  it("stay bounded: old days go, and so do a crowded day's rarest queries", async () => {
    const { to: today } = await recently();
    const crowd = Array.from({ length: 20_500 }, (_, n) => [
      today,
      `crowd${n}`,
      `crowd ${n}`,
      n < 600 ? 0 : 1,
      0,
    ]);
    await listSql('INSERT INTO search_day_query (day, folded, query, searches, misses) VALUES ?', [
      [...crowd, ['2020-01-01', 'old', 'old', 9, 0]],
    ]);

    await eventually(async () => {
      await search({ keyword: '风筝' });
      const [held] = await listSql(
        "SELECT SUM(day = ?) AS today, SUM(folded = 'old') AS old FROM search_day_query",
        [today],
      );
      expect(held).toEqual({ today: '20000', old: '0' });
    });
    await listSql("DELETE FROM search_day_query WHERE folded LIKE 'crowd%'");
  });

  it.each([
    ['from=2026-02-30', 'from: must be a date such as 2026-01-31'],
    ['from=2026-02-02&to=2026-02-01', 'from: is after 2026-02-01'],
  ])('reject the period %s', async (period, message) => {
    expect(await asStaff(`/admin/list/analytics?${period}`)).toMatchObject({ code: 201, message });
  });
});
