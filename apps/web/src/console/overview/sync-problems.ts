import type { CaptureState, SyncStatus } from '@huojia/contracts';
import { sumBy } from 'es-toolkit';

const LATE_MICROSECONDS = 60e6;

export interface SyncProblem {
  kind: 'captureDown' | 'queuesDown' | 'late' | 'dead' | 'failed' | 'drift';
  count?: number;
}

const isLate = ({ now, capturedUpTo, oldestWaiting }: CaptureState): boolean =>
  now - Math.min(capturedUpTo ?? now, oldestWaiting ?? now) > LATE_MICROSECONDS;

/** What in the state of the sync needs a person. A backlog alone does not, because it drains by itself. */
export function findSyncProblems({ capture, queues, jobs }: SyncStatus): SyncProblem[] {
  const problems: SyncProblem[] = [];
  if (!capture) problems.push({ kind: 'captureDown' });
  else if (isLate(capture)) problems.push({ kind: 'late' });
  if (!queues) problems.push({ kind: 'queuesDown' });
  const deadCount = sumBy(queues ?? [], ({ dead }) => dead);
  if (deadCount > 0) problems.push({ kind: 'dead', count: deadCount });

  const lastJob = jobs.find(({ finishTime }) => finishTime !== null);
  if (lastJob?.state === 'failed') problems.push({ kind: 'failed' });
  const { missing = 0, stale = 0, extra = 0, repaired = 0, unindexable = 0 } = lastJob?.outcome ?? {};
  const driftCount = Math.max(0, missing + stale + extra - repaired) + unindexable;
  if (driftCount > 0) problems.push({ kind: 'drift', count: driftCount });
  return problems;
}
