import { SearchLog } from './search-log';

it('saves at shutdown both the batch that an outage held back and the searches since', async () => {
  const days = { addCounts: jest.fn().mockRejectedValueOnce(new Error('down')) };
  const workers = { register: jest.fn() };
  const quotas = { grant: async (_, claims) => claims.map(({ amount }) => amount) };
  const log = new SearchLog({ today: () => '2027-01-01' }, days, { learn: jest.fn() }, quotas, workers);
  const [, , flush, { onStop }] = workers.register.mock.calls[0];
  const search = (keyword) => log.record({ keyword, visitor: { id: 'a', client: 'b' }, hasExactHit: true });

  search('茶');
  await expect(flush()).rejects.toThrow('down');
  search('杯');
  await onStop();

  expect(days.addCounts.mock.calls.slice(1).map(([, , [{ query }]]) => query)).toEqual(['茶', '杯']);
});
