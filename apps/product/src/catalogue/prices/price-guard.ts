import { fromCents, type Cents } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';

/**
 * Says why a new price needs confirming, or returns undefined if it does not. A price of 0 never does, because nothing
 * is on sale at that price.
 */
export function describeUnconfirmedPrice(
  stored: Cents,
  { price, confirmPrice }: { price?: Cents; confirmPrice?: boolean },
  factor: number,
): Problem | undefined {
  if (confirmPrice || !price || stored === 0) return undefined;
  if (Math.max(price / stored, stored / price) <= factor) return undefined;
  return problem(
    'price.needsConfirmation',
    { from: fromCents(stored), to: fromCents(price), factor },
    'price',
  );
}
