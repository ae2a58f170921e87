import { AuditOutcome, type Job } from '@huojia/contracts';
import { problem, textOf, type Language, type Problem } from '@huojia/messages';
import { readProblem, toErrorDetail, wordUnindexable } from '../../engine/error-details';
import type { JobEntity } from './job.entity';

/** Returns a stored job as the API gives it. */
export function toJob(entity: JobEntity, language: Language): Job {
  const { runner, leaseUntil, problem: stored, ...row } = entity;
  const cause = causeOf(entity);
  return {
    ...row,
    ...(cause && { error: textOf(cause, language), errorDetail: toErrorDetail(cause, language) }),
    outcome: row.outcome === null ? null : toOutcome(row.outcome, language),
    createTime: row.createTime.toISOString(),
    finishTime: row.finishTime?.toISOString() ?? null,
  };
}

/** An earlier release writes only `error`, so that column decides whether there is a problem. */
function causeOf({ error, problem: json }: JobEntity): Problem | undefined {
  if (error === null) return undefined;
  const stored = json === null ? undefined : readProblem(JSON.parse(json) as Problem);
  return stored ?? problem('indexJob.unexpected', { detail: error });
}

function toOutcome(json: string, language: Language): AuditOutcome {
  const outcome = AuditOutcome.parse(JSON.parse(json));
  return {
    ...outcome,
    unindexableExamples: outcome.unindexableExamples.map((sku) => wordUnindexable(sku, language)),
  };
}
