import { huojia, scratchFile } from '@huojia/testkit/home';
import { stock } from '@huojia/testkit/stock';

describe('huojia eval', () => {
  it('scores the first page, related goods included', async () => {
    const { name } = await stock([{ title: '箜篌 琴弦' }, { title: '扬琴 琴弦' }]);
    const judged = [
      { query: '箜篌琴弦', gains: { [`${name}-1`]: 2 } },
      { query: '扬琴琴弦', gains: { [`${name}-1`]: 1, [`${name}-0`]: 0 } },
      { query: '饕餮', gains: { [`${name}-0`]: 1 } },
    ];
    const file = scratchFile(
      `\ufeff${judged.map((line) => JSON.stringify(line)).join('\r\n')}\r\n\r\n`,
      'jsonl',
    );

    const { status, stdout } = await huojia('eval', file, '--json');

    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      queries: 3,
      ndcg10: expect.closeTo((1 / Math.log2(3) + 1) / 3, 9),
      empty: 1,
    });
  });

  it('names a bad line', async () => {
    const { status, stderr } = await huojia(
      'eval',
      scratchFile('{"query":"a","gains":{"x":1}}\n{"query":"b"}', 'jsonl'),
    );
    expect([status, stderr]).toEqual([1, 'Line 2: gains must give a number for each SKU code.\n']);
  });
});
