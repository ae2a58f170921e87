import { z } from 'zod';

/** Tokens revoked before their expiry. A subject names one token, or all tokens of one epoch of a staff account. */
export const RevokedTokens = z.array(
  z.object({ subject: z.string().max(200), expiresAt: z.int().describe('Unix seconds') }),
);
export type RevokedTokens = z.infer<typeof RevokedTokens>;

/** The Redis stream on which the user service sends shoppers' `RevokedTokens` to the activity service. */
export const REVOCATIONS_STREAM = 'revocations';
