import { z } from 'zod';
import { ErrorDetail } from '../http/result';

/** How far search by meaning is, as one instance of list sees it. */
export const SemanticStatus = z.object({
  enabled: z.boolean(),
  model: z.string().nullable().describe('The model that searches use. It is null while search is lexical'),
  nextModel: z
    .string()
    .nullable()
    .describe('The model that is being installed, or that takes over when none is pending'),
  embedded: z.int().describe('SKUs on sale that have a vector from the model in use'),
  pending: z.int().describe('SKUs that are waiting to be embedded, or to be found unchanged'),
  problem: z.string().nullable().describe('Why search is lexical, or why embedding has stopped'),
  problemDetail: ErrorDetail.optional().describe('`problem`, with its code'),
});
export type SemanticStatus = z.infer<typeof SemanticStatus>;
