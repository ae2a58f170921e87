import { innerProduct, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { sql } from '@huojia/testkit/servers';
import { importGoods } from '@huojia/testkit/stock';
import { usePublishedEvents } from './published-events';
import { useProduct } from './use-product';

/** Waits until every change that has been committed so far is captured. */
async function untilCaptured() {
  const { now } = await innerProduct('getCaptureState');
  await eventually(async () =>
    expect((await innerProduct('getCaptureState')).capturedUpTo).toBeGreaterThan(now),
  );
}

describe('with binlog capture', () => {
  useProduct({ CHANGE_CAPTURE: 'binlog' });
  const takeEvents = usePublishedEvents();

  it('publishes a change by plain SQL once, and does not repeat a save through the API', async () => {
    const { ids } = await importGoods([{ title: '甲' }, { title: '乙' }]);
    await untilCaptured();
    await takeEvents();

    await updateSku({ id: ids[0], price: 41 });
    await sql('UPDATE sku_info SET price = 42 WHERE id = ?', [ids[1]]);

    await untilCaptured();
    const events = (await takeEvents()).toSorted((a, b) => a.skuIds[0] - b.skuIds[0]);
    expect(events).toEqual(ids.map((id) => ({ lane: 'edit', skuIds: [id], siblingIds: [] })));
  });

  it('asks for no audit when a trigger is created or dropped, as product does after it has started', async () => {
    await untilCaptured();
    await takeEvents();

    await sql('CREATE TRIGGER shop_own BEFORE INSERT ON sku_info FOR EACH ROW SET @seen = 1');
    await sql('DROP TRIGGER shop_own');
    await untilCaptured();
    expect(await takeEvents()).toEqual([]);

    await sql("ALTER TABLE spu_poster COMMENT = 'CREATE TRIGGER'");
    await untilCaptured();
    expect(await takeEvents()).toMatchObject([{ everything: true }]);
  });
});

describe('with timestamp polling', () => {
  useProduct({ CHANGE_CAPTURE: 'polling', POLL_OVERLAP_SECONDS: '1' });
  const takeEvents = usePublishedEvents();

  it('publishes all of 1,200 rows that have one update time', async () => {
    const { ids } = await importGoods(Array.from({ length: 1200 }, () => ({ title: '纽扣' })));
    await untilCaptured();
    await takeEvents();

    await sql('UPDATE sku_info SET price = 7 WHERE id IN (?)', [ids]);

    await untilCaptured();
    const published = new Set((await takeEvents()).flatMap(({ skuIds }) => skuIds));
    expect(ids.filter((id) => !published.has(id))).toEqual([]);
  });
});
