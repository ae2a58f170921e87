import { CatalogueChanged } from '@huojia/contracts';
import { DependencyUnavailableError, log } from '@huojia/platform/runtime';
import { deliver } from './deliver';

log.level = 'silent';

const body = Buffer.from('{"skuIds":[1],"siblingIds":[]}');
const patience = { retryMs: [0, 0], outagePauseMs: 0, holdMs: 60_000 };
const running = new AbortController().signal;

const failing = (times, error) => {
  const handle = jest.fn(async () => {
    if (handle.mock.calls.length <= times) throw error;
  });
  return handle;
};

describe('a message', () => {
  it('is tried again after a fault, but only a few times', async () => {
    expect(await deliver(body, CatalogueChanged, failing(2, new Error('fault')), running, patience)).toBe(
      'handled',
    );
    expect(await deliver(body, CatalogueChanged, failing(3, new Error('fault')), running, patience)).toBe(
      'dead',
    );
  });

  it('waits out an outage of any number of tries', async () => {
    expect(
      await deliver(
        body,
        CatalogueChanged,
        failing(30, new DependencyUnavailableError('search')),
        running,
        patience,
      ),
    ).toBe('handled');
  });

  it('is put back before the broker would time it out', async () => {
    const handle = failing(Infinity, new DependencyUnavailableError('search'));
    expect(await deliver(body, CatalogueChanged, handle, running, { ...patience, holdMs: 0 })).toBe(
      'postponed',
    );
  });

  it('is let go when its channel closes', async () => {
    const channel = new AbortController();
    const handle = async () => {
      channel.abort();
      throw new DependencyUnavailableError('search');
    };
    expect(
      await deliver(body, CatalogueChanged, handle, channel.signal, { ...patience, outagePauseMs: 1e6 }),
    ).toBe('abandoned');
  });
});
