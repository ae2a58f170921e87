import { z } from 'zod';

/** Tokens that were revoked before their expiry. A subject names one token, or all tokens of a staff account. */
export const RevokedTokens = z.array(
  z.object({ subject: z.string().max(200), expiresAt: z.int().describe('Unix seconds') }),
);
export type RevokedTokens = z.infer<typeof RevokedTokens>;

/** The Redis stream on which user sends shoppers' `RevokedTokens` to activity. */
export const REVOCATIONS_STREAM = 'revocations';
