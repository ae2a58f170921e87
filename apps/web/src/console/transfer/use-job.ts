import type { CatalogueEntry } from '@huojia/catalogue-file';
import { onUnmounted, shallowRef, type ShallowRef } from 'vue';
import { expireIfRefused, session } from '../session/session';
import type { Failure, Job, News, Order, Progress, ResultOf } from './jobs';

export interface JobRunner {
  /** Set while a job runs. */
  progress: ShallowRef<Progress | undefined>;
  failure: ShallowRef<Failure | undefined>;
  /** Gives nothing when the job fails or is stopped. */
  run: <Asked extends Job>(
    job: Asked,
    onFirstRows?: (rows: CatalogueEntry[]) => void,
  ) => Promise<ResultOf<Asked> | undefined>;
  stop: () => void;
}

/** Each job has a worker of its own, so that stopping is immediate and gives the memory back. */
export function useJob(): JobRunner {
  const progress = shallowRef<Progress>();
  const failure = shallowRef<Failure>();
  let fail: ((failure: Failure) => void) | undefined;
  const stop = (): void => fail?.({ cause: 'stopped' });
  onUnmounted(stop);

  function run<Asked extends Job>(
    job: Asked,
    onFirstRows?: (rows: CatalogueEntry[]) => void,
  ): Promise<ResultOf<Asked> | undefined> {
    stop();
    failure.value = undefined;
    progress.value = { step: 'starting', done: 0, total: 0 };
    const order: Order = { job, token: session.value?.token ?? '' };
    const worker = new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' });

    return new Promise((resolve) => {
      function end(result?: ResultOf<Asked>): void {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        fail = progress.value = undefined;
        resolve(result);
      }
      fail = (cause) => {
        failure.value = cause;
        if (cause.cause === 'refused') expireIfRefused(order.token, cause.code);
        end();
      };
      worker.onerror = () => fail?.({ cause: 'notLoaded' });
      worker.onmessage = ({ data: news }: MessageEvent<News>) => {
        if (news.kind === 'progress') progress.value = news.progress;
        else if (news.kind === 'firstRows') onFirstRows?.(news.rows);
        else if (news.kind === 'failed') fail?.(news.failure);
        else end(news.result as ResultOf<Asked>);
      };
      worker.postMessage(order);
    });
  }
  return { progress, failure, run, stop };
}
