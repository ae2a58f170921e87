import { retryingBriefly } from '@huojia/catalogue-file';
import { Job } from '@huojia/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { CommandError } from '../command-error';
import type { Gateway } from '../gateway/gateway';
import { Meter } from '../meter';

const POLL_MS = 200;
const PATIENCE_MS = 60_000;
export const STEP_LABELS: Partial<Record<string, string>> = { filling: 'Indexing', comparing: 'Comparing' };

/** Starts a job in list and waits for it. The job goes on there whatever becomes of this command. */
export async function runJob(
  gateway: Gateway,
  kind: Job['kind'],
  body: object,
): Promise<NonNullable<Job['outcome']>> {
  const { id } = await gateway.post(`/admin/list/${kind}`, JSON.stringify(body), z.object({ id: z.int() }));
  let meter: { step: string; bar: Meter } | undefined;
  let workedAt = Date.now();
  try {
    for (;;) {
      const job = await retryingBriefly.execute(() => gateway.get(`/admin/list/jobs/${id}`, Job));
      if (job.outcome) return job.outcome;
      if (job.state === 'failed') throw new CommandError(`The ${kind} failed. ${job.error ?? ''}`);
      if (job.error === null) workedAt = Date.now();
      else if (Date.now() - workedAt > PATIENCE_MS) {
        throw new CommandError(
          `The ${kind} is held up, and will go on by itself: ${job.error}. See \`huojia status\`.`,
        );
      }
      if (job.step && job.total > 0) {
        if (meter?.step !== job.step)
          meter = { step: job.step, bar: new Meter(STEP_LABELS[job.step] ?? job.step, job.total) };
        meter.bar.show(Math.min(job.done, job.total));
      }
      await sleep(POLL_MS);
    }
  } finally {
    meter?.bar.clear();
  }
}
