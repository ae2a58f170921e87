/** How far the index is behind the database, and the jobs that compare and rebuild it. */
import { z } from 'zod';
import { MAX_BATCH_SKUS } from '../catalogue/snapshot';
import { flag, id, list, optional } from '../http/lenient';
import { dateTime } from '../http/period';
import { ErrorDetail } from '../http/result';
import { Unindexable } from './goods';

export const CAPTURE_METHODS = ['binlog', 'polling', 'none'] as const;

/** Times are microseconds on the clock of product's database. */
export const CaptureState = z.object({
  method: z.enum(CAPTURE_METHODS),
  now: z.int(),
  capturedUpTo: z.int().nullable().describe('Every change committed before this has been captured'),
  waiting: z.int().describe('Outbox rows and fan-out jobs that RabbitMQ does not have yet'),
  oldestWaiting: z.int().nullable(),
  sweptUpTo: z.int().describe('Advances while a fan-out job publishes its pages'),
});
export type CaptureState = z.infer<typeof CaptureState>;

export const ChangedGoods = z.object({ skuIds: list(id, MAX_BATCH_SKUS), spuIds: list(id, MAX_BATCH_SKUS) });
export type ChangedGoods = z.infer<typeof ChangedGoods>;

export const DRIFT_KINDS = ['missing', 'stale', 'extra'] as const;
export type DriftKind = (typeof DRIFT_KINDS)[number];

export const AuditOutcome = z.object({
  checked: z.int(),
  missing: z.int(),
  stale: z.int(),
  extra: z.int(),
  repaired: z.int(),
  examples: z.array(z.object({ kind: z.enum(DRIFT_KINDS), id: z.string(), fields: z.array(z.string()) })),
  unindexable: z.int().default(0).describe('SKUs that search cannot hold until their rows are corrected'),
  unindexableExamples: z.array(Unindexable).default([]),
  stalled: z
    .string()
    .nullable()
    .describe('The step where changes were stuck, if the audit stopped waiting for them'),
});
export type AuditOutcome = z.infer<typeof AuditOutcome>;

export const AuditRequest = z.object({ repair: optional(flag) });
export type AuditRequest = z.infer<typeof AuditRequest>;

export const Job = z.object({
  id: z.int(),
  kind: z.enum(['audit', 'reindex']),
  repair: z.boolean(),
  reason: z.enum(['asked', 'schedule', 'changes-missed', 'no-index', 'new-layout']),
  state: z.enum(['waiting', 'running', 'done', 'failed']),
  step: z.enum(['filling', 'comparing']).nullable(),
  done: z.int(),
  total: z.int(),
  outcome: AuditOutcome.nullable(),
  error: z.string().nullable().describe('Why it failed, or what it is waiting for'),
  errorDetail: ErrorDetail.optional().describe('`error`, with its code'),
  createTime: dateTime,
  finishTime: dateTime.nullable(),
});
export type Job = z.infer<typeof Job>;

export const QueueDepth = z.object({ name: z.string(), waiting: z.int(), dead: z.int() });
export type QueueDepth = z.infer<typeof QueueDepth>;

/** A part is null while its source is down. */
export const SyncStatus = z.object({
  capture: CaptureState.nullable(),
  queues: z.array(QueueDepth).nullable(),
  jobs: z.array(Job).describe('Newest first'),
});
export type SyncStatus = z.infer<typeof SyncStatus>;
