import { search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { index } from '@huojia/testkit/index-tools';
import { withChannel } from '@huojia/testkit/servers';
import { idsOf, stock } from '@huojia/testkit/stock';
import { button, region, useConsole } from '../support/console';

const open = useConsole();

it('finds drift with an audit, and repairs it by replaying a dead letter', async () => {
  const { within, ids } = await stock([{ title: '镇纸' }]);
  await index.remove(ids[0]);
  const page = await open('/sync');
  await region(page, '变更捕获').getByText('Binlog').waitFor();
  expect(await region(page, '消息队列').getByRole('rowheader').allInnerTexts()).toEqual(
    expect.arrayContaining(['huojia.activity.intents', 'huojia.user.fan-out']),
  );

  await button(page, '核对').click();

  const latest = region(page, '核对与重建').getByRole('listitem').first();
  await latest.getByText('不一致', { exact: true }).waitFor();
  await latest.getByText('涉及的商品').click();
  await latest.getByText(`SKU ${ids[0]}: 缺失`).waitFor();

  await withChannel((channel) => {
    channel.sendToQueue(
      'huojia.list.edit.dead',
      Buffer.from(JSON.stringify({ skuIds: ids, siblingIds: [] })),
    );
    return channel.waitForConfirms();
  });
  const replay = button(page.getByRole('row').filter({ hasText: 'huojia.list.edit' }), '重新投递');
  await replay.click();
  await replay.waitFor({ state: 'detached' });
  await eventually(async () => expect(idsOf(await search(within))).toEqual(ids));
});
