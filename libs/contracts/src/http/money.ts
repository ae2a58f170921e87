/** Money inside the services: a whole number of cents. */
export type Cents = number;

/** The largest amount that a DECIMAL(12, 2) column holds. */
export const MAX_PRICE = 9_999_999_999.99;

/** Converts to cents without floating-point error (19.99 * 100 is 1998.99…). Fractions of a cent are kept. */
export function toCents(amount: number): number {
  return Number((amount * 100).toFixed(2));
}

export function fromCents(cents: Cents): number {
  return cents / 100;
}
