import { z } from 'zod';

export const ServiceHealth = z.object({
  ready: z.boolean().describe('False while a dependency that it cannot work without is down'),
  uptimeSeconds: z.int(),
  dependencies: z.record(z.string(), z.enum(['up', 'down'])),
});
export type ServiceHealth = z.infer<typeof ServiceHealth>;

/** The name of list's health check that is down while the index may lack goods. */
export const INDEX_DEPENDENCY = 'index';

/** How far a service has come with the long work that it needs before it is ready. */
export const ReadinessProgress = z.object({
  step: z.string().nullable(),
  done: z.int(),
  total: z.int(),
  hasFailed: z.boolean(),
  error: z.string().nullable().describe('Why it has failed, or what it is waiting for'),
});
export type ReadinessProgress = z.infer<typeof ReadinessProgress>;
