import { asStaff, dataOf, metric, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { huojia, kill, restart, settings, whileStopped } from '@huojia/testkit/home';
import { index } from '@huojia/testkit/index-tools';
import { listSql, sql, withChannel } from '@huojia/testkit/servers';
import { idsOf, stock } from '@huojia/testkit/stock';
import { untilJobsEnd } from '../support/hold-rebuild';

jest.setTimeout(240_000);

async function audit(...options) {
  const { status, stdout } = await huojia('audit', '--json', ...options);
  return { status, ...JSON.parse(stdout) };
}

/** Keeps editing, by SQL and through the API, until the work is done. */
async function whileEditing(ids, work) {
  let done = false;
  const editing = (async () => {
    for (let price = 1; !done; price += 1) {
      const id = ids[price % ids.length];
      await (price % 2
        ? updateSku({ id, price })
        : sql('UPDATE sku_info SET price = ? WHERE id = ?', [price, id]));
    }
  })();
  try {
    return await work();
  } finally {
    done = true;
    await editing;
  }
}

beforeEach(untilJobsEnd);

describe('an audit', () => {
  it('names what is missing, stale and extra by its real content, and repairs it', async () => {
    const { within, ids } = await stock(
      ['砧板', '菜刀', '漏勺', '锅铲', '擀面杖'].map((title) => ({ title })),
    );
    await asStaff(`/admin/product/cancelSale/${ids[4]}`);
    await eventually(async () => expect((await search(within)).total).toBe(4));
    await index.remove(ids[0]);
    await index.setPrice(ids[1], 1);
    await index.setTitleUnits(ids[2], ['别', '的']);
    await index.copy(ids[3], ids[4], ids[4]);
    await index.copy(ids[3], 999_999_999, 999_999_999);
    await index.copy(ids[3], 'copy', ids[3]);
    await index.copy(ids[3], 'nameless', undefined);
    const [{ onSale }] = await sql('SELECT COUNT(*) AS onSale FROM sku_info WHERE is_sale = 1');

    // A word added while the audit waits for changes in flight excuses none of this.
    const auditing = audit();
    await eventually(async () =>
      expect(await listSql('SELECT 1 FROM job WHERE finish_time IS NULL AND total > 0')).toHaveLength(1),
    );
    await asStaff('/admin/list/dictionary', { words: ['无此货'] });
    const found = await auditing.finally(() =>
      asStaff(`/admin/list/dictionary/${encodeURIComponent('无此货')}`, undefined, 'DELETE'),
    );

    expect(found).toMatchObject({
      status: 1,
      checked: onSale + 4,
      missing: 1,
      stale: 2,
      extra: 4,
      repaired: 0,
    });
    expect(found.examples).toEqual(
      expect.arrayContaining([
        { kind: 'missing', id: String(ids[0]), fields: [] },
        { kind: 'stale', id: String(ids[1]), fields: [index.priceField] },
        { kind: 'stale', id: String(ids[2]), fields: ['titleUnits'] },
        { kind: 'extra', id: 'copy', fields: [] },
      ]),
    );
    expect(await metric(settings.LIST_URL, 'huojia_last_audit', 'extra')).toBe(4);
    expect(await audit('--repair')).toMatchObject({ status: 0, missing: 1, stale: 2, extra: 4, repaired: 7 });
    expect(idsOf(await search({ ...within, priceMin: 10 }))).toEqual(ids.slice(0, 4));
    expect((await search({})).total).toBe(onSale);
  });

  it('does not take changes in flight for drift', async () => {
    const { within, ids } = await stock(Array.from({ length: 3000 }, () => ({ title: '回形针' })));

    const outcome = await whileEditing(ids.slice(0, 20), async () => {
      await sql("UPDATE base_category1 SET name = CONCAT(name, '新') WHERE id = ?", [within.category1Id]);
      return audit();
    });

    expect(outcome).toMatchObject({ status: 0, missing: 0, stale: 0, extra: 0, stalled: null });
  });

  it('counts a change that is stuck on its way, and names the step', async () => {
    const { within, ids } = await stock([{ title: '订书机' }]);

    const outcome = await whileStopped(['rabbitmq'], async () => {
      await updateSku({ id: ids[0], price: 3 });
      return audit();
    });

    expect(outcome).toMatchObject({ status: 1, stale: 1, stalled: expect.stringMatching(/^huojia\./) });
    await eventually(async () => expect((await search({ ...within, priceMax: 3 })).total).toBe(1));
  });

  it('runs by itself when it is due, and repairs', async () => {
    const { within, ids } = await stock([{ title: '卷尺' }]);
    await index.remove(ids[0]);

    await listSql('UPDATE job SET finish_time = finish_time - INTERVAL 61 MINUTE');

    await eventually(async () => expect(idsOf(await search(within))).toEqual(ids));
    expect((await dataOf(asStaff('/admin/list/sync'))).jobs[0]).toMatchObject({
      kind: 'audit',
      reason: 'schedule',
    });
  });
});

describe('a rebuild', () => {
  let shelf;
  beforeAll(async () => {
    shelf = await stock(Array.from({ length: 4000 }, () => ({ title: '橡皮筋' })));
  });
  const pastFirstPage = () =>
    eventually(async () => {
      expect(
        await listSql('SELECT 1 FROM index_state WHERE next_index IS NOT NULL AND filled_up_to > ?', [
          shelf.ids[1],
        ]),
      ).toHaveLength(1);
    }, 120_000);

  it('never lets the total dip, and keeps the changes made behind its scan', async () => {
    const { within, ids } = shelf;
    const before = await index.live();
    const totals = new Set();
    let ended;
    const rebuilding = huojia('reindex', '--json').then((result) => (ended = result));
    const searching = (async () => {
      while (!ended) totals.add((await search({ ...within, pageSize: 1 })).total);
    })();

    await pastFirstPage();
    await sql('UPDATE sku_info SET price = 3 WHERE id = ?', [ids[0]]);
    await sql('DELETE FROM sku_info WHERE id = ?', [ids[1]]);
    await Promise.all([rebuilding, searching]);

    expect(ended.status).toBe(0);
    expect([...totals]).toEqual([4000, 3999]);
    expect(await search({ ...within, order: '2:asc', pageSize: 2 })).toMatchObject({
      total: 3999,
      goodsList: [{ id: ids[0], price: 3 }, { id: ids[2] }],
    });
    expect(await index.names()).toEqual([await index.live()]);
    expect(await index.live()).not.toBe(before);
  });

  it('harms nothing when list is killed halfway, and is finished afterwards', async () => {
    const before = await index.live();
    const { total } = await search({});
    const { id } = await dataOf(asStaff('/admin/list/reindex', {}));
    await pastFirstPage();

    await kill('list');

    expect(await index.live()).toBe(before);
    await restart('list');
    expect((await search({})).total).toBe(total);
    await untilJobsEnd();
    expect(await dataOf(asStaff(`/admin/list/jobs/${id}`))).toMatchObject({
      state: 'done',
      outcome: { checked: total },
    });
    expect(await index.live()).not.toBe(before);
  });

  it('begins again when an instance that had lost the job takes a late step', async () => {
    const { id } = await dataOf(asStaff('/admin/list/reindex', {}));
    await eventually(async () =>
      expect(
        await listSql('UPDATE index_state SET next_index = NULL WHERE next_index IS NOT NULL'),
      ).toMatchObject({ affectedRows: 1 }),
    );

    await untilJobsEnd();

    expect(await dataOf(asStaff(`/admin/list/jobs/${id}`))).toMatchObject({ state: 'done' });
    expect(await index.names()).toEqual([await index.live()]);
  });

  it('starts by itself when the index is lost', async () => {
    const { total } = await search({});
    await index.drop(await index.live());
    await updateSku({ id: shelf.ids[2], price: 2 });

    // The new price first, which no cached search can show.
    await eventually(async () => {
      expect((await search({ ...shelf.within, priceMax: 2 })).total).toBe(1);
      expect((await search({})).total).toBe(total);
    }, 120_000);
  });

  it('starts by itself when the index is of an older schema', async () => {
    const [current, { total }] = [await index.live(), await search({})];
    await whileStopped(['list'], async () => {
      await index.rename(current, 'goods-v0-1');
      await listSql("UPDATE index_state SET live_index = 'goods-v0-1'");
    });

    const totals = new Set();
    await eventually(async () => {
      totals.add((await search({})).total);
      expect(await index.names()).toEqual([expect.not.stringContaining('-v0-')]);
    }, 120_000);
    expect([...totals]).toEqual([total]);
  });
});

it('shows dead letters, and replays or discards them', async () => {
  const { within, ids } = await stock([{ title: '图章' }]);
  await index.remove(ids[0]);
  const queue = 'huojia.list.bulk';
  const deadIn = async () =>
    (await dataOf(asStaff('/admin/list/sync'))).queues.find(({ name }) => name === queue).dead;
  await withChannel((channel) => {
    for (const body of [JSON.stringify({ skuIds: ids, siblingIds: [] }), 'not json']) {
      channel.sendToQueue(`${queue}.dead`, Buffer.from(body));
    }
    return channel.waitForConfirms();
  });
  await eventually(async () => expect(await deadIn()).toBe(2));

  expect(await dataOf(asStaff(`/admin/list/deadLetters/${queue}/replay`, {}))).toEqual({ count: 2 });

  await eventually(async () => expect([idsOf(await search(within)), await deadIn()]).toEqual([ids, 1]));
  expect(await dataOf(asStaff(`/admin/list/deadLetters/${queue}`, undefined, 'DELETE'))).toEqual({
    count: 1,
  });
});
