import 'reflect-metadata';
import { cpus } from 'node:os';
import { ShopperLoad } from './shopper-load';

jest.mock('node:os', () => ({ cpus: jest.fn() }));

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Returns the answer after a request and then a period in which this many cores were idle. */
function shouldPauseAfter(path, idleCores, periodMs = 100) {
  const load = new ShopperLoad();
  load.recordRequest(path);
  cpus.mockReturnValue([{ times: { idle: 5000 } }]);
  load.shouldPause();
  jest.advanceTimersByTime(periodMs);
  cpus.mockReturnValue([{ times: { idle: 5000 + idleCores * periodMs } }]);
  return load.shouldPause();
}

describe('an import', () => {
  it.each(['/api/list', '/api/list?keyword=tea', '/api/list/suggest?q=t', '/1/indexes/*/queries'])(
    'is asked to pause after %s only on a busy machine',
    (path) => {
      expect([shouldPauseAfter(path, 0.9), shouldPauseAfter(path, 1.8)]).toEqual([true, false]);
    },
  );

  it('may use the whole machine while nobody searches', () => {
    expect(shouldPauseAfter('/admin/list/pending', 0)).toBe(false);
    expect(shouldPauseAfter('/api/list/inner/incrHotScore/1', 0)).toBe(false);
    expect(shouldPauseAfter('/api/list', 0, 4000)).toBe(false);
  });
});
