import { z } from 'zod';

export const ServiceHealth = z.object({
  ready: z.boolean().describe('False while a dependency that it cannot work without is down'),
  uptimeSeconds: z.int(),
  dependencies: z.record(z.string(), z.enum(['up', 'down'])),
});
export type ServiceHealth = z.infer<typeof ServiceHealth>;
