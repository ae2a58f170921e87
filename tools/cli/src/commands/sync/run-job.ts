import { shopRetryPolicy } from '@huojia/catalogue-file';
import { Job } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { GatewayClient } from '../../api/gateway-client';
import { CommandError } from '../../command-error';
import { JOB_STEP_LABELS } from '../../terminal/messages';
import { ProgressBar } from '../../terminal/progress-bar';

const POLL_MS = 200;
const STALL_TIMEOUT_MS = 60_000;

/**
 * Starts an audit or a rebuild in the list service, and polls until it ends. The job continues even if this command
 * exits.
 */
export async function runJob(
  gateway: GatewayClient,
  kind: Job['kind'],
  body: object,
): Promise<NonNullable<Job['outcome']>> {
  const { id } = await gateway.post(`/admin/list/${kind}`, JSON.stringify(body), z.object({ id: z.int() }));
  let current: { step: string; bar: ProgressBar } | undefined;
  let lastHealthyAt = Date.now();
  try {
    for (;;) {
      const job = await shopRetryPolicy.execute(() => gateway.get(`/admin/list/jobs/${id}`, Job));
      if (job.outcome) return job.outcome;
      if (job.state === 'failed')
        throw new CommandError(
          problem('command.jobStopped', { kind: 'failed', job: kind, detail: job.error ?? '' }),
        );
      if (job.error === null) lastHealthyAt = Date.now();
      else if (Date.now() - lastHealthyAt > STALL_TIMEOUT_MS) {
        throw new CommandError(
          problem('command.jobStopped', { kind: 'stalled', job: kind, detail: job.error }),
        );
      }
      if (job.step && job.total > 0) {
        if (current?.step !== job.step)
          current = {
            step: job.step,
            bar: new ProgressBar(JOB_STEP_LABELS[job.step] ?? job.step, job.total),
          };
        current.bar.show(Math.min(job.done, job.total));
      }
      await sleep(POLL_MS);
    }
  } finally {
    current?.bar.clear();
  }
}
