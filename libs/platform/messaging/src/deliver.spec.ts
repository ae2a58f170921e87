import { CatalogueChanged } from '@huojia/contracts';
import { DependencyUnavailableError, log } from '@huojia/platform/runtime';
import { deliver } from './deliver';

log.level = 'silent';

const BODY = Buffer.from('{"skuIds":[1],"siblingIds":[]}');
const POLICY = { retryDelaysMs: [0, 0], outageDelayMs: 0, maxHoldMs: 60_000 };
const OUTAGE = new DependencyUnavailableError('search');

const deliverTo = (handle, policy = {}, signal = new AbortController().signal) =>
  deliver(BODY, CatalogueChanged, handle, signal, { ...POLICY, ...policy });

function handlerThatFails(times, error) {
  let calls = 0;
  return async () => {
    calls += 1;
    if (calls <= times) throw error;
  };
}

describe('a message', () => {
  it('is retried after an error, but only a few times', async () => {
    expect(await deliverTo(handlerThatFails(2, new Error('bug')))).toBe('handled');
    expect(await deliverTo(handlerThatFails(3, new Error('bug')))).toBe('dead');
  });

  it('is retried any number of times during an outage', async () => {
    expect(await deliverTo(handlerThatFails(30, OUTAGE))).toBe('handled');
  });

  it('is postponed before the broker would time it out', async () => {
    expect(await deliverTo(handlerThatFails(Infinity, OUTAGE), { maxHoldMs: 0 })).toBe('postponed');
  });

  it('is abandoned when its channel closes', async () => {
    const channel = new AbortController();
    const handle = async () => {
      channel.abort();
      throw OUTAGE;
    };

    expect(await deliverTo(handle, { outageDelayMs: 1e6 }, channel.signal)).toBe('abandoned');
  });
});
