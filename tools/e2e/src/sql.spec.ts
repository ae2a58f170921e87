import { huojia } from '@huojia/testkit/home';
import { stock } from '@huojia/testkit/stock';
import { button, downloadFrom, expectValidPage, field, region, useConsole } from './support/console';

const open = useConsole();

it('prints a table, or the DSL of any table', async () => {
  const { within } = await stock([{ title: '茶' }, { title: '茶' }, { title: '茶叶' }]);
  const { stdout } = await huojia(
    'sql',
    `SELECT DISTINCT title AS 名称, hotScore FROM goods WHERE category1Id = ${within.category1Id} AND title = '茶'`,
  );
  expect(stdout).toBe('名称  hotScore\n茶           0\n\n1 row\n');
  expect(JSON.parse((await huojia('sql', '--dsl', 'select * from aaa where a = 1')).stdout).query).toEqual({
    term: { a: 1 },
  });
  expect((await huojia('sql', '--dsl', 'select id from goods where price = 19.99')).stdout).toContain('1999');
});

it('has a page that shows a rejection or the rows, and gives them as safe CSV', async () => {
  const { within } = await stock([{ title: '=1+1 <b>粗</b>', price: 5.5 }]);
  const page = await open('/query');
  await field(page, '查询语句').fill('SELECT prise FROM goods');
  await button(page, '运行').click();
  await page.getByText('你要找的可能是 `price`').waitFor();

  await field(page, '查询语句').fill(
    `SELECT title, price, tmName FROM goods WHERE category1Id = ${within.category1Id}`,
  );
  await field(page, '查询语句').press('Control+Enter');

  await region(page, '查询结果').waitFor();
  expect(await page.getByRole('cell').allInnerTexts()).toEqual(['=1+1 <b>粗</b>', '5.5', 'NULL']);
  expect((await downloadFrom(button(page, '下载 CSV'))).content.toString()).toBe(
    "\ufefftitle,price,tmName\r\n'=1+1 <b>粗</b>,5.5,\r\n",
  );
  await expectValidPage(page);
});
