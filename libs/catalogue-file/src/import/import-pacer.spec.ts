import { ImportPacer } from './import-pacer';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function pacerOf(answer) {
  const post = jest.fn(async () => ({ shouldPause: await answer() }));
  const pacer = new ImportPacer({ post });
  /** Returns how long the pause lasted on the mocked clock. */
  const pauseAfter = async (batchMs) => {
    jest.advanceTimersByTime(batchMs);
    const startedAt = Date.now();
    const pause = pacer.pauseAfterBatch(batchMs).then(() => Date.now() - startedAt);
    await jest.runAllTimersAsync();
    return pause;
  };
  return { post, pauseAfter };
}

describe('an import', () => {
  it('never pauses in a quiet shop, and seldom asks', async () => {
    const { post, pauseAfter } = pacerOf(() => false);

    for (let batch = 0; batch < 20; batch++) expect(await pauseAfter(100)).toBe(0);

    expect(post).toHaveBeenCalledTimes(2);
  });

  it('pauses after each batch until the shop has a core to spare', async () => {
    const answers = [true, true, false, true, false];
    const { pauseAfter } = pacerOf(() => answers.shift());

    expect([await pauseAfter(100), await pauseAfter(100)]).toEqual([160, 80]);
  });

  it('goes on in a shop that stays busy', async () => {
    const { pauseAfter } = pacerOf(() => true);

    expect([await pauseAfter(100), await pauseAfter(50_000)]).toEqual([400, 2000]);
  });

  it.each([
    ['is down', () => Promise.reject(new Error('down')), 0],
    ['is frozen', () => new Promise(() => undefined), 1000],
  ])('goes on, and stops asking for a while, when list %s', async (_, answer, firstWait) => {
    const { post, pauseAfter } = pacerOf(answer);

    expect([await pauseAfter(100), await pauseAfter(5000)]).toEqual([firstWait, 0]);
    expect(post).toHaveBeenCalledTimes(1);
  });
});
