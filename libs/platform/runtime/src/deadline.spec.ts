import { callWithDeadline } from './deadline';
import { DependencyUnavailableError } from './dependency-error';
import { runInBackground, withDeadline } from './request-context';
import { serviceSettings } from './settings';

const respondAfter = (milliseconds) => () =>
  new Promise((resolve) => setTimeout(resolve, milliseconds, 'response'));

describe('calls to dependencies', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  it('share one deadline, which by default ends a request within two seconds', async () => {
    const deadlineMs = serviceSettings.shape.REQUEST_DEADLINE_MS.parse(undefined);
    let abandoned;
    const outcome = withDeadline(deadlineMs, async () => {
      await callWithDeadline('redis', respondAfter(1000));
      return callWithDeadline('product', (signal) => {
        abandoned = signal;
        return respondAfter(1000)();
      });
    }).catch((error) => error);

    await jest.advanceTimersByTimeAsync(1900);

    expect(abandoned.aborted).toBe(true);
    expect(await outcome).toBeInstanceOf(DependencyUnavailableError);
    expect((await outcome).dependency).toBe('product');
  });

  it('are not started once the deadline has passed', async () => {
    const call = jest.fn();
    await expect(withDeadline(0, () => callWithDeadline('mysql', call))).rejects.toThrow(
      'mysql is not available',
    );
    expect(call).not.toHaveBeenCalled();
  });

  it('outlive the request that started them as background work', async () => {
    const outcome = withDeadline(10, () =>
      runInBackground(() => callWithDeadline('mysql', respondAfter(5000))),
    );
    await jest.advanceTimersByTimeAsync(5000);
    expect(await outcome).toBe('response');
  });
});
