import { serviceSettings } from '../running/settings';
import { asBackgroundWork, withTimeLimit } from '../running/work-context';
import { DependencyDown, reach } from './dependency';

const answerAfter = (milliseconds) => () =>
  new Promise((resolve) => setTimeout(resolve, milliseconds, 'answer'));

describe('calls to dependencies', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  it('share one deadline, which by default ends a request within two seconds', async () => {
    const deadlineMs = serviceSettings.shape.REQUEST_DEADLINE_MS.parse(undefined);
    let abandoned;
    const outcome = withTimeLimit(deadlineMs, async () => {
      await reach('redis', answerAfter(1000));
      return reach('product', (signal) => ((abandoned = signal), answerAfter(1000)()));
    }).catch((error) => error);

    await jest.advanceTimersByTimeAsync(1900);

    expect(abandoned.aborted).toBe(true);
    expect(await outcome).toBeInstanceOf(DependencyDown);
    expect((await outcome).dependency).toBe('product');
  });

  it('are not started once the deadline has passed', async () => {
    const call = jest.fn();
    await expect(withTimeLimit(0, () => reach('mysql', call))).rejects.toThrow('mysql is not available');
    expect(call).not.toHaveBeenCalled();
  });

  it('outlive the request that started them as background work', async () => {
    const outcome = withTimeLimit(10, () => asBackgroundWork(() => reach('mysql', answerAfter(5000))));
    await jest.advanceTimersByTimeAsync(5000);
    expect(await outcome).toBe('answer');
  });
});
