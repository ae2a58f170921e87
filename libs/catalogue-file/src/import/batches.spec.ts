import { toBatches } from './batches';

async function batchesOf(entries) {
  const batches = [];
  for await (const batch of toBatches(entries, { attributeNames: ['颜色'], dryRun: true }))
    batches.push(batch);
  return batches;
}
const rows = (count: number, description = '') =>
  Array.from({ length: count }, (_, index) => ({ line: index + 2, description, attrs: [] }));

describe('batches', () => {
  it('carry every row once, in order', async () => {
    const bodies = (await batchesOf(rows(1001))).map(({ json }) => JSON.parse(json));
    expect(bodies.map((body) => body.rows.length)).toEqual([500, 500, 1]);
    expect(bodies.flatMap((body) => body.rows)).toEqual(rows(1001));
    expect(bodies[2]).toMatchObject({ attributeNames: ['颜色'], dryRun: true });
  });

  it('stay under the body limit, counting bytes and not characters', async () => {
    const batches = await batchesOf(rows(12, '茶'.repeat(90_000)));
    expect(batches.map(({ json }) => JSON.parse(json).rows.length)).toEqual([3, 3, 3, 3]);
  });

  it('reject a row that no request could hold, and keep the rows that the parser rejected', async () => {
    expect(await batchesOf([...rows(1, 'x'.repeat(1_100_000)), { line: 3, reason: 'bad' }])).toEqual([
      {
        json: undefined,
        refused: [
          {
            line: 2,
            reason: expect.stringContaining('too long'),
            errors: [expect.objectContaining({ code: 'row.tooLong' })],
          },
          { line: 3, reason: 'bad' },
        ],
      },
    ]);
  });
});
