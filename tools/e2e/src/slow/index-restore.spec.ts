import { call, innerList, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { home, huojia, root, settings, whileStopped } from '@huojia/testkit/home';
import { index } from '@huojia/testkit/index-tools';
import { listSql } from '@huojia/testkit/servers';
import { stock } from '@huojia/testkit/stock';
import { createConnection } from 'mysql2/promise';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { untilJobsEnd } from '../support/hold-rebuild';

jest.setTimeout(240_000);

const readiness = () => call(`${settings.LIST_URL}/health/ready`);
const indexState = async () => (await listSql('SELECT * FROM index_state'))[0];

/** Every write to the index reads this table first, so a rebuild gets its index and then stands still. */
async function whileIndexingIsHeld(work) {
  const connection = await createConnection(settings.LIST_MYSQL_URL);
  try {
    await connection.query('LOCK TABLES hot_score WRITE');
    return await work();
  } finally {
    await connection.end();
  }
}

async function untilCheckpointed() {
  const { ticket } = await indexState();
  await eventually(async () =>
    expect((await indexState()).checkpoint_version ?? ticket).toBeGreaterThanOrEqual(ticket),
  );
}

let shelf;
beforeAll(async () => {
  shelf = await stock([{ title: '铜火锅' }, { title: '铜勺' }]);
});
beforeEach(untilJobsEnd);

it.each([
  ['is lost', async () => index.drop(await index.live())],
  [
    'is not the one that a restored database knows',
    async () => listSql('UPDATE index_state SET live_index = ?', [(await index.live()).replace(/\d+$/, '1')]),
  ],
])('when the index %s, totals are not called exact and `up` waits until it is filled', async (_, spoil) => {
  let ended;
  await whileIndexingIsHeld(async () => {
    await spoil();
    await eventually(async () => expect((await indexState()).next_index).not.toBeNull());
    await eventually(async () => expect((await search(shelf.within)).total).toBe(0), 10_000);

    expect((await search(shelf.within)).approximate).toBe(true);
    const instant = await call('/1/indexes/*/queries', { requests: [{ indexName: 'goods' }] });
    expect(instant.results[0].exhaustiveNbHits).toBe(false);
    await eventually(async () =>
      expect(await readiness()).toMatchObject({
        status: 503,
        data: { dependencies: { search: 'up', index: 'down' }, progress: { step: 'filling', done: 0 } },
      }),
    );
    const up = spawn(process.execPath, [join(root, 'dist/cli/main.js'), 'up', '--dev', '--home', home]);
    ended = once(up, 'exit');
    let printed = '';
    up.stderr.on('data', (text) => (printed += text));
    await eventually(() => expect(printed).toMatch(/Indexing: 0 of \d/), 120_000);
    expect(up.exitCode).toBeNull();
  });

  expect(await ended).toEqual([0, null]);
  expect(await search(shelf.within)).toMatchObject({ total: 2, approximate: false });
  expect((await readiness()).status).toBe(200);
});

it('`up` says why the index cannot be built, and leaves the shop running', async () => {
  await listSql('RENAME TABLE hot_score TO hot_score_away');
  try {
    await huojia('down', 'item');
    await index.drop(await index.live());
    await eventually(async () => expect((await readiness()).data.progress?.hasFailed).toBe(true));

    expect(await huojia('up', '--dev')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/could not be built: .*hot_score/),
    });
    expect((await call(`/api/item/${shelf.ids[0]}`)).code).toBe(200);
  } finally {
    await listSql('RENAME TABLE hot_score_away TO hot_score');
  }
  expect((await huojia('reindex')).status).toBe(0);
  await eventually(async () => expect((await readiness()).status).toBe(200));
});

it('`up` returns with current goods after the index has been put back to an older state', async () => {
  const restore = await index.backUp(await index.live());
  await updateSku({ id: shelf.ids[0], price: 88 });
  await innerList(`lowerGoods/${shelf.ids[1]}`);
  await eventually(async () => expect((await search(shelf.within)).goodsList).toMatchObject([{ price: 88 }]));
  await untilCheckpointed();

  await whileStopped(['list'], restore);

  expect(await search(shelf.within)).toMatchObject({ goodsList: [{ price: 88 }], approximate: false });
});

it('`up` returns without the goods that a restored database has never had', async () => {
  const { within, ids } = await stock([{ title: '铜壶' }]);
  await untilCheckpointed();
  const backup = await indexState();
  await innerList(`upperGoods/${ids[0]}`);
  await untilCheckpointed();

  await whileStopped(['list'], async () => {
    await index.copy(ids[0], 999_999_998, 999_999_998);
    await listSql('UPDATE index_state SET ?', [backup]);
  });

  // A shelf call makes everything in the index visible, the stray document included.
  await innerList(`upperGoods/${ids[0]}`);
  expect(await search(within)).toMatchObject({ total: 1, approximate: false });
});
