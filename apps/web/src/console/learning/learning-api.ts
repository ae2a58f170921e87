import type { LearningReset, LearningSettingsInput, LearningStatus } from '@huojia/contracts';
import { LONG_TIMEOUT_MS } from '../../api/client';
import { staffRequest } from '../session/session';

/** The gateway waits ten minutes for a run of learning. */
const LEARN_TIMEOUT_MS = 610_000;

export const fetchLearning = (signal: AbortSignal): Promise<LearningStatus> =>
  staffRequest('list/learning', { signal });

export const saveLearningSettings = (body: LearningSettingsInput): Promise<LearningStatus> =>
  staffRequest('list/learning', { method: 'PUT', body, timeoutMs: LONG_TIMEOUT_MS });

export const learnNow = (): Promise<LearningStatus> =>
  staffRequest('list/learn', { body: {}, timeoutMs: LEARN_TIMEOUT_MS });

export const resetLearning = (body: LearningReset): Promise<LearningStatus> =>
  staffRequest('list/learning/reset', { body, timeoutMs: LONG_TIMEOUT_MS });

export const deleteVisitor = (visitorId: string): Promise<null> =>
  staffRequest(`list/visitors?visitorId=${encodeURIComponent(visitorId)}`, {
    method: 'DELETE',
    timeoutMs: LONG_TIMEOUT_MS,
  });
