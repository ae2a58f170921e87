import { asStaff, dataOf, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { idsOf, stock, uniqueName } from '@huojia/testkit/stock';
import { button, confirm, fillAndEnter, region, useConsole } from './support/console';

const open = useConsole();
const word = uniqueName();
const NEW_WORD = '岚汐竹径';
const SYNONYM = 'glimmerlamp';
const TITLES = [
  `${word} 露营灯`,
  `${word} 露营灯 充电款`,
  `${word} 露营灯 复古煤油款 带提手`,
  `${NEW_WORD} 香薰`,
];
let ids;

const hitsOn = (page) => region(page, '搜索结果').getByRole('listitem');
const hit = (page, title) => hitsOn(page).filter({ hasText: title });
const ruleEntry = (page, title) =>
  region(page, '这个页面的规则').getByRole('listitem').filter({ hasText: title });
const waitForTerms = (page, words) =>
  eventually(async () =>
    expect(await region(page, '如何理解').locator('strong').allInnerTexts()).toEqual(words),
  );
const fetchList = (list) => dataOf(asStaff(`/admin/list/${list}`));

async function openTab(page, name) {
  await page.getByRole('tab', { name }).click();
  return page.getByRole('tabpanel', { name });
}

beforeAll(async () => {
  ({ ids } = await stock([
    { title: TITLES[0], saleCount: 900 },
    ...TITLES.slice(1).map((title) => ({ title })),
    { title: '竹径 岚汐 香薰' },
  ]));
});

afterEach(async () => {
  const remove = (path) => asStaff(`/admin/list/${path}`, undefined, 'DELETE');
  for (const { id, query } of await fetchList('rules'))
    if (query?.includes(word)) await remove(`rules/${id}`);
  for (const { id, words } of await fetchList('synonyms'))
    if (words.includes(SYNONYM)) await remove(`synonyms/${id}`);
  await remove(`dictionary/${NEW_WORD}`);
  await remove(`stopWords/${word} x`);
});

it('shows how a query was analysed and why a hit ranks, in both languages', async () => {
  const page = await open('/workbench');
  const keyword = `${word} 充电的露营灯`;
  await fillAndEnter(page.getByLabel('顾客会搜的词'), keyword);
  await page.waitForURL((url) => url.searchParams.get('q') === keyword);

  const { parts, hits } = await dataOf(asStaff('/admin/list/explain', { keyword }));
  await waitForTerms(
    page,
    parts.map(({ text }) => text),
  );
  expect(await region(page, '如何理解').innerText()).toMatch(/忽略的停用词\s+的/);
  const best = await hitsOn(page).first().innerText();
  for (const text of ['充电款', '精确', '出现在标题中', '人气', '销量 0', hits[0].score.toFixed(4)])
    expect(best).toContain(text);
  expect(await hit(page, '复古').innerText()).toContain('相关');
  expect(await hitsOn(page).getByText('销量 900').count()).toBe(1);

  await button(page, 'English').click();
  await region(page, 'Hits').getByText('Popularity').first().waitFor();
});

it('adds, edits and deletes a synonym, and shows its effect each time', async () => {
  const page = await open(`/workbench?q=${word} ${SYNONYM}`);
  await page.getByText('没有精确结果').waitFor();
  await fillAndEnter(page.getByLabel('一组同义词'), `${SYNONYM}，露营灯`);
  await page.getByText('3 个精确结果').waitFor();
  expect(await region(page, '如何理解').innerText()).toMatch(/同义词 露营 ?灯/);

  await fillAndEnter(page.getByLabel('一组同义词'), `露营灯, ${SYNONYM}`);
  await page.getByText('这组同义词已经存在').waitFor();

  await page.getByRole('button', { name: `修改: ${SYNONYM}` }).click();
  await fillAndEnter(page.getByLabel('一组同义词'), `${SYNONYM}, 煤油`);
  await page.getByText('1 个精确结果').waitFor();

  await page.getByRole('button', { name: `删除: ${SYNONYM}` }).click();
  await page.getByRole('button', { name: `确认删除: ${SYNONYM}` }).click();
  await page.getByText('没有精确结果').waitFor();
});

it('stops splitting a word once it is in the dictionary', async () => {
  const page = await open(`/workbench?q=${NEW_WORD}`);
  await page.getByText('2 个精确结果').waitFor();
  const dictionary = await openTab(page, '词典');
  await fillAndEnter(dictionary.getByLabel('新词'), NEW_WORD);
  await waitForTerms(page, [NEW_WORD]);
  await page.getByText('1 个精确结果').waitFor();

  await dictionary.getByLabel('筛选').fill(NEW_WORD);
  await button(dictionary, `删除: ${NEW_WORD}`).click();
  await page.getByText('2 个精确结果').waitFor();
});

it('removes a stop word that contains URL special characters', async () => {
  const page = await open('/workbench');
  const specialWord = `${word}/%?#x`;
  const stopWords = await openTab(page, '停用词');
  await fillAndEnter(stopWords.getByLabel('新词'), specialWord);
  await button(stopWords, `删除: ${specialWord}`).click();
  await eventually(async () => expect(await fetchList('stopWords')).not.toContain(specialWord));
});

it('paginates and filters a dictionary of 100,000 words', async () => {
  const page = await open('/workbench');
  const data = Array.from({ length: 100_000 }, (_, index) => `词${index}`);
  await page.route('**/admin/list/dictionary', (route) =>
    route.fulfill({ json: { code: 200, ok: true, data } }),
  );
  const dictionary = await openTab(page, '词典');
  await dictionary.getByText('100,000 条').waitFor();
  expect(await dictionary.getByRole('button', { name: '删除' }).count()).toBe(40);
  await dictionary.getByLabel('筛选').fill('词99999');
  await button(dictionary, '删除: 词99999').waitFor();
});

it('pins, reorders, hides and boosts for shoppers, and undoes each', async () => {
  const keyword = `${word} 露营灯`;
  const page = await open(`/workbench?q=${keyword}`);
  const [plain, charging, retro] = ids;
  const waitForRanking = (expected) =>
    eventually(async () => {
      expect(idsOf(await search({ keyword, analytics: false }))).toEqual(expected);
      const shown = await hitsOn(page).filter({ hasText: '精确' }).getByRole('link').allInnerTexts();
      expect(shown).toEqual(expected.map((id) => TITLES[ids.indexOf(id)]));
    });
  await waitForRanking([plain, charging, retro]);

  await button(hit(page, '复古'), '置顶').click();
  await waitForRanking([retro, plain, charging]);
  await button(hit(page, '充电'), '置顶').click();
  await waitForRanking([retro, charging, plain]);
  await button(ruleEntry(page, '充电'), `上移: ${TITLES[1]}`).click();
  await waitForRanking([charging, retro, plain]);
  await button(hit(page, '充电'), '隐藏').click();
  await waitForRanking([retro, plain]);
  await button(hit(page, '复古'), '取消置顶').click();
  await waitForRanking([plain, retro]);
  await button(ruleEntry(page, '充电'), `撤销: ${TITLES[1]}`).click();
  await page.getByText('还没有规则').waitFor();

  await button(hit(page, '复古'), '加权').click();
  await waitForRanking([retro, plain, charging]);
  await fillAndEnter(page.getByLabel('加权倍数'), '0.5');
  await waitForRanking([plain, charging, retro]);
  await page.getByText('查找其他商品').click();
  await fillAndEnter(page.getByLabel('商品名称或货号'), `${NEW_WORD} 香薰`);
  await button(page, `选择: ${TITLES[3]}`).first().click();
  await waitForRanking([ids[3], plain, charging, retro]);

  await page.getByRole('link', { name: '规则', exact: true }).click();
  await page.getByLabel('筛选', { exact: true }).fill(word);
  await button(page, `删除: 搜索“${keyword}”`).click();
  await confirm(page, '删除');
  await page.goBack();
  await waitForRanking([plain, charging, retro]);
});
