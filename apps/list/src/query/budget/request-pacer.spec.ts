import { RecentClients } from './recent-clients';
import { RequestPacer } from './request-pacer';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** The delays of requests that arrive at an even rate for five seconds. */
function delaysOf({ perSecond, bodyBytes = 100, responseBytes = 30_000, others }) {
  const recent = new RecentClients();
  const pacer = new RequestPacer(recent);
  if (others) recent.record('shopper');
  return Array.from({ length: 5 * perSecond }, () => {
    jest.advanceTimersByTime(1000 / perSecond);
    recent.record('office');
    const delay = pacer.admit('office', bodyBytes);
    if (delay !== undefined) pacer.chargeResponse('office', responseBytes);
    return delay;
  });
}

it('never delays an address that has the service to itself', () => {
  expect(new Set(delaysOf({ perSecond: 1000, responseBytes: 1e6 }))).toEqual(new Set([0]));
});

it('never delays an office that asks for 500 pages a second', () => {
  expect(new Set(delaysOf({ perSecond: 500, others: true }))).toEqual(new Set([0]));
});

it.each([
  ['bodies', { bodyBytes: 1e6 }],
  ['responses', { responseBytes: 1e6 }],
])('rejects most of a flood of huge %s while others search', (_, size) => {
  const admitted = delaysOf({ perSecond: 200, others: true, ...size }).filter((delay) => delay !== undefined);
  expect(admitted.length).toBeGreaterThan(3);
  expect(admitted.length).toBeLessThan(200);
});
