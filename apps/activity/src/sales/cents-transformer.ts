import { fromCents, toCents, type Cents } from '@huojia/contracts';
import type { ValueTransformer } from 'typeorm';

/** Maps a DECIMAL column of yuan, which the driver returns as a string, to a whole number of cents. */
export const centsTransformer: ValueTransformer = {
  from: (amount: string): Cents => toCents(Number(amount)),
  to: fromCents,
};
