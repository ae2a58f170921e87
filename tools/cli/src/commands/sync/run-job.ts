import { shopRetryPolicy } from '@huojia/catalogue-file';
import { Job } from '@huojia/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { GatewayClient } from '../../api/gateway-client';
import { CommandError } from '../../command-error';
import { JOB_STEP_LABELS } from '../../terminal/messages';
import { ProgressBar } from '../../terminal/progress-bar';

const POLL_MS = 200;
const STALL_TIMEOUT_MS = 60_000;

/** Starts a job in list and waits for it. The job goes on there whatever becomes of this command. */
export async function runJob(
  gateway: GatewayClient,
  kind: Job['kind'],
  body: object,
): Promise<NonNullable<Job['outcome']>> {
  const { id } = await gateway.post(`/admin/list/${kind}`, JSON.stringify(body), z.object({ id: z.int() }));
  let meter: { step: string; bar: ProgressBar } | undefined;
  let workedAt = Date.now();
  try {
    for (;;) {
      const job = await shopRetryPolicy.execute(() => gateway.get(`/admin/list/jobs/${id}`, Job));
      if (job.outcome) return job.outcome;
      if (job.state === 'failed') throw new CommandError(`The ${kind} failed. ${job.error ?? ''}`);
      if (job.error === null) workedAt = Date.now();
      else if (Date.now() - workedAt > STALL_TIMEOUT_MS) {
        throw new CommandError(
          `The ${kind} is held up, and will go on by itself: ${job.error}. See \`huojia status\`.`,
        );
      }
      if (job.step && job.total > 0) {
        if (meter?.step !== job.step)
          meter = { step: job.step, bar: new ProgressBar(JOB_STEP_LABELS[job.step] ?? job.step, job.total) };
        meter.bar.show(Math.min(job.done, job.total));
      }
      await sleep(POLL_MS);
    }
  } finally {
    meter?.bar.clear();
  }
}
