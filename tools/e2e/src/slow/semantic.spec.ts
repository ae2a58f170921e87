/** Search by meaning as a merchant turns it on and sees it. list's own tests cover what it finds. */
import { eventually } from '@huojia/testkit/eventually';
import { startOwnShop } from '@huojia/testkit/own-shop';

const MODEL = 'sentence-transformers/all-MiniLM-L6-v2';
const RAIN = 'something to keep the rain off';
startOwnShop(['--engine', 'redis'], { EMBEDDING_MODEL: MODEL });

const { search } = jest.requireActual('@huojia/testkit/api');
const { huojia, up } = jest.requireActual('@huojia/testkit/home');
const { stock } = jest.requireActual('@huojia/testkit/stock');
const { expectValidPage, region, useConsole } = jest.requireActual('../support/console');

const open = useConsole();
const status = async () => JSON.parse((await huojia('status', '--json')).stdout).semantic;
const titlesFor = async (keyword) => (await search({ keyword })).goodsList.map(({ title }) => title);

it('is off in a new shop, and is remembered once it has been turned on', async () => {
  const titles = ['Windproof Umbrella', 'Rain Forest Jigsaw Puzzle', 'Cast Iron Frying Pan'];
  await stock(titles.map((title) => ({ title, category: 'Home > General' })));
  expect(await status()).toBeNull();
  expect(await titlesFor(RAIN)).toEqual([titles[1]]);

  await up('--semantic', 'on');
  await up();

  await eventually(async () =>
    expect(await status()).toMatchObject({ model: MODEL, embedded: 3, pending: 0 }),
  );
  expect((await huojia('status')).stdout).toContain(
    `Search is semantic, with ${MODEL}: 3 SKUs embedded, 0 pending.`,
  );
  expect(await titlesFor(RAIN)).toEqual([titles[0]]);
}, 300_000);

it('shows its progress in the console, and what it added to a hit in the workbench', async () => {
  const sync = await open('/sync');
  await region(sync, '语义搜索').getByText('已生成向量 3 件，待处理 0 件').waitFor();
  await expectValidPage(sync);

  const workbench = await open(`/workbench?q=${RAIN}`);
  const hit = region(workbench, '搜索结果').getByRole('listitem').filter({ hasText: 'Umbrella' });
  await hit.waitFor();
  expect(await hit.innerText()).toMatch(/由语义找到[^]*语义\s+相似度 \d\.\d\s+\+ \d+\.\d\d/);
  await expectValidPage(workbench);
});

it('is lexical again once it has been turned off', async () => {
  await up('--semantic', 'off');

  expect(await status()).toBeNull();
  expect(await titlesFor(RAIN)).toEqual(['Rain Forest Jigsaw Puzzle']);
});
