import { DependencyUnavailableError, log } from '@huojia/platform/runtime';
import { once } from 'node:events';
import { WorkerRegistry } from './worker-registry';

let workers: WorkerRegistry;

beforeEach(() => {
  jest.useFakeTimers();
  workers = new WorkerRegistry();
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

it('runs a job from boot, at its interval, at once while there is more, and when it is woken', async () => {
  const job = jest.fn().mockResolvedValueOnce(true).mockResolvedValue(false);
  const worker = workers.register('Job', 1000, job);
  await jest.advanceTimersByTimeAsync(5000);
  expect(job).toHaveBeenCalledTimes(0);

  workers.onApplicationBootstrap();
  await jest.advanceTimersByTimeAsync(999);
  expect(job).toHaveBeenCalledTimes(2);
  await jest.advanceTimersByTimeAsync(1);
  expect(job).toHaveBeenCalledTimes(3);
  worker.wake();
  await jest.advanceTimersByTimeAsync(0);
  expect(job).toHaveBeenCalledTimes(4);
});

it('logs a lasting outage once, and does not let a wake-up hurry a failing job', async () => {
  const warn = jest.spyOn(log, 'warn').mockImplementation();
  const job = jest.fn().mockRejectedValue(new DependencyUnavailableError('mysql'));
  const worker = workers.register('Job', 1000, job);
  workers.onApplicationBootstrap();
  await jest.advanceTimersByTimeAsync(1000);
  worker.wake();
  await jest.advanceTimersByTimeAsync(0);
  expect(job).toHaveBeenCalledTimes(2);
  expect(warn).toHaveBeenCalledTimes(0);

  await jest.advanceTimersByTimeAsync(5000);
  expect(warn).toHaveBeenCalledTimes(1);
});

it('waits at shutdown for the last run and then for the final step, even if another final step fails', async () => {
  jest.spyOn(log, 'warn').mockImplementation();
  const steps = [];
  const job = async (stopping) => {
    await once(stopping, 'abort');
    steps.push('job');
  };
  workers.register('Failing', 1000, async () => false, { onStop: () => Promise.reject(new Error('down')) });
  workers.register('Throwing', 1000, async () => false, {
    onStop: () => {
      throw new DependencyUnavailableError('mysql');
    },
  });
  workers.register('Job', 1000, job, { onStop: async () => steps.push('final') });
  workers.onApplicationBootstrap();

  await workers.beforeApplicationShutdown();

  expect(steps).toEqual(['job', 'final']);
  expect(jest.getTimerCount()).toBe(0);
});
