import { asStaff, dataOf, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { idsOf, stock, uniqueName } from '@huojia/testkit/stock';
import { button, fillAndEnter, region, useConsole } from './support/console';

const open = useConsole();
const word = uniqueName();
const COINED = '岚汐竹径';
const SYNONYM = 'glimmerlamp';
let ids;

const hitsOn = (page) => region(page, '搜索结果').getByRole('listitem');
const hit = (page, title) => hitsOn(page).filter({ hasText: title });
const ruled = (page, title) => region(page, '这个词的规则').getByRole('listitem').filter({ hasText: title });
const showsWords = (page, words) =>
  eventually(async () =>
    expect(await region(page, '如何理解').locator('strong').allInnerTexts()).toEqual(words),
  );
const listed = (list) => dataOf(asStaff(`/admin/list/${list}`));

async function tab(page, name) {
  await page.getByRole('tab', { name }).click();
  return page.getByRole('tabpanel', { name });
}

beforeAll(async () => {
  ({ ids } = await stock([
    { title: `${word} 露营灯`, saleCount: 900 },
    { title: `${word} 露营灯 充电款` },
    { title: `${word} 露营灯 复古煤油款 带提手` },
    { title: `${COINED} 香薰` },
    { title: '竹径 岚汐 香薰' },
  ]));
});

afterEach(async () => {
  const remove = (path) => asStaff(`/admin/list/${path}`, undefined, 'DELETE');
  for (const { id, query } of await listed('rules')) if (query.includes(word)) await remove(`rules/${id}`);
  for (const { id, words } of await listed('synonyms'))
    if (words.includes(SYNONYM)) await remove(`synonyms/${id}`);
  await remove(`dictionary/${COINED}`);
  await remove(`stopWords/${word} x`);
});

it('shows how a query was read and why a hit ranks, in both languages', async () => {
  const page = await open('/workbench');
  const keyword = `${word} 充电的露营灯`;
  await fillAndEnter(page.getByLabel('顾客会搜的词'), keyword);
  await page.waitForURL((url) => url.searchParams.get('q') === keyword);

  const { parts, hits } = await dataOf(asStaff('/admin/list/explain', { keyword }));
  await showsWords(
    page,
    parts.map(({ text }) => text),
  );
  expect(await region(page, '如何理解').innerText()).toMatch(/忽略的停用词\s+的/);
  const best = await hitsOn(page).first().innerText();
  for (const text of ['充电款', '精确', '出现在标题中', '人气与库存', hits[0].score.toFixed(2)])
    expect(best).toContain(text);
  expect(await hit(page, '复古').innerText()).toContain('相关');

  await button(page, 'English').click();
  await region(page, 'Hits').getByText('Popularity and stock').first().waitFor();
});

it('makes a synonym take effect, and takes it back', async () => {
  const page = await open(`/workbench?q=${word} ${SYNONYM}`);
  await page.getByText('没有精确结果').waitFor();
  await fillAndEnter(page.getByLabel('一组同义词'), `${SYNONYM}，露营灯`);
  await page.getByText('3 个精确结果').waitFor();
  expect(await region(page, '如何理解').innerText()).toMatch(/同义词 露营 ?灯/);

  await page.getByRole('button', { name: `修改: ${SYNONYM}` }).click();
  await fillAndEnter(page.getByLabel('一组同义词'), `${SYNONYM}, 煤油`);
  await page.getByText('1 个精确结果').waitFor();

  await page.getByRole('button', { name: `删除: ${SYNONYM}` }).click();
  await page.getByRole('button', { name: `确认删除: ${SYNONYM}` }).click();
  await page.getByText('没有精确结果').waitFor();
});

it('keeps a dictionary word whole', async () => {
  const page = await open(`/workbench?q=${COINED}`);
  await page.getByText('2 个精确结果').waitFor();
  const dictionary = await tab(page, '词典');
  await fillAndEnter(dictionary.getByLabel('新词'), COINED);
  await showsWords(page, [COINED]);
  await page.getByText('1 个精确结果').waitFor();

  await dictionary.getByLabel('筛选').fill(COINED);
  await button(dictionary, `删除: ${COINED}`).click();
  await page.getByText('2 个精确结果').waitFor();
});

it('removes a stop word that holds the signs of a path', async () => {
  const page = await open('/workbench');
  const awkward = `${word}/%?#x`;
  const stopWords = await tab(page, '停用词');
  await fillAndEnter(stopWords.getByLabel('新词'), awkward);
  await button(stopWords, `删除: ${awkward}`).click();
  await eventually(async () => expect(await listed('stopWords')).not.toContain(awkward));
});

it('pages and filters a dictionary of 100,000 words', async () => {
  const page = await open('/workbench');
  const data = Array.from({ length: 100_000 }, (_, place) => `词${place}`);
  await page.route('**/admin/list/dictionary', (route) =>
    route.fulfill({ json: { code: 200, ok: true, data } }),
  );
  const dictionary = await tab(page, '词典');
  await dictionary.getByText('100,000 条').waitFor();
  expect(await dictionary.getByRole('button', { name: '删除' }).count()).toBe(40);
  await dictionary.getByLabel('筛选').fill('词99999');
  await button(dictionary, '删除: 词99999').waitFor();
});

it('pins, reorders, hides and boosts for shoppers, and undoes each', async () => {
  const keyword = `${word} 露营灯`;
  const page = await open(`/workbench?q=${keyword}`);
  const [plain, charging, retro] = ids;
  const ranks = (expected) =>
    eventually(async () => {
      expect(idsOf(await search({ keyword, analytics: false }))).toEqual(expected);
      const shown = await hitsOn(page)
        .filter({ hasText: '精确' })
        .getByText(/^ID \d+$/)
        .allInnerTexts();
      expect(shown).toEqual(expected.map((id) => `ID ${id}`));
    });
  await ranks([plain, charging, retro]);

  await button(hit(page, '复古'), '置顶').click();
  await ranks([retro, plain, charging]);
  await button(hit(page, '充电'), '置顶').click();
  await ranks([retro, charging, plain]);
  await button(ruled(page, '充电'), '上移').click();
  await ranks([charging, retro, plain]);
  await button(hit(page, '充电'), '隐藏').click();
  await ranks([retro, plain]);
  await button(hit(page, '复古'), '取消置顶').click();
  await ranks([plain, retro]);
  await button(ruled(page, '充电'), '撤销').click();
  await page.getByText('还没有规则').waitFor();

  await button(hit(page, '复古'), '加权').click();
  await ranks([retro, plain, charging]);
  await fillAndEnter(page.getByLabel('加权倍数'), '0.5');
  await ranks([plain, charging, retro]);
  await fillAndEnter(page.getByLabel('商品 ID'), String(ids[3]));
  await ranks([ids[3], plain, charging, retro]);

  const rules = await tab(page, '规则');
  await rules.getByLabel('筛选').fill(word);
  await button(rules, `删除: ${keyword}`).click();
  await button(rules, `确认删除: ${keyword}`).click();
  await ranks([plain, charging, retro]);
});
