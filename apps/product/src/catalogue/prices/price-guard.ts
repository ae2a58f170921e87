import { fromCents, type Cents } from '@huojia/contracts';

/**
 * Says why a new price needs confirming, or returns undefined if it does not. A price of 0 never does, because nothing
 * is on sale at that price.
 */
export function describeUnconfirmedPrice(
  stored: Cents,
  { price, confirmPrice }: { price?: Cents; confirmPrice?: boolean },
  factor: number,
): string | undefined {
  if (confirmPrice || !price || stored === 0) return undefined;
  if (Math.max(price / stored, stored / price) <= factor) return undefined;
  return (
    `price: a change from ${fromCents(stored)} to ${fromCents(price)} is more than a factor of ${factor}, ` +
    'and is held back. If it is meant, send it again with confirmPrice: true'
  );
}
