import type { CatalogueEntry } from '@huojia/catalogue-file';
import { onUnmounted, shallowRef, type ShallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { expireIfRejected, session } from '../session/session';
import type { Job, JobFailure, JobProgress, ResultOf, WorkerMessage, WorkerRequest } from './jobs';

export interface JobRunner {
  /** Defined only while a job is running. */
  progress: ShallowRef<JobProgress | undefined>;
  failure: ShallowRef<JobFailure | undefined>;
  /** Resolves to undefined if the job fails or is stopped. */
  run: <TJob extends Job>(
    job: TJob,
    onFirstRows?: (rows: CatalogueEntry[]) => void,
  ) => Promise<ResultOf<TJob> | undefined>;
  stop: () => void;
}

/**
 * Runs import, export and undo jobs. Each job gets its own Web Worker, so that stopping it is immediate and frees its
 * memory.
 */
export function useJob(): JobRunner {
  const { locale } = useI18n();
  const progress = shallowRef<JobProgress>();
  const failure = shallowRef<JobFailure>();
  let fail: ((failure: JobFailure) => void) | undefined;
  const stop = (): void => fail?.({ cause: 'stopped' });
  onUnmounted(stop);

  function run<TJob extends Job>(
    job: TJob,
    onFirstRows?: (rows: CatalogueEntry[]) => void,
  ): Promise<ResultOf<TJob> | undefined> {
    stop();
    failure.value = undefined;
    progress.value = { step: 'starting', done: 0, total: 0 };
    const jobRequest: WorkerRequest = {
      job,
      token: session.value?.token ?? '',
      language: locale.value === 'zh' ? 'zh' : 'en',
    };
    const worker = new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' });

    return new Promise((resolve) => {
      function settle(result?: ResultOf<TJob>): void {
        worker.onmessage = null;
        worker.onerror = null;
        worker.terminate();
        fail = undefined;
        progress.value = undefined;
        resolve(result);
      }
      fail = (reason) => {
        failure.value = reason;
        if (reason.cause === 'rejected') expireIfRejected(jobRequest.token, reason.code);
        settle();
      };
      worker.onerror = () => fail?.({ cause: 'notLoaded' });
      worker.onmessage = ({ data: message }: MessageEvent<WorkerMessage>) => {
        if (message.kind === 'progress') progress.value = message.progress;
        else if (message.kind === 'firstRows') onFirstRows?.(message.rows);
        else if (message.kind === 'failed') fail?.(message.failure);
        else settle(message.result as ResultOf<TJob>);
      };
      worker.postMessage(jobRequest);
    });
  }
  return { progress, failure, run, stop };
}
