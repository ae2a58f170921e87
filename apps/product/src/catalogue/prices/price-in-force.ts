import { fromCents, type Cents } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';

export interface ScheduledPrice {
  scheduleId: number;
  price: Cents;
  endTime: Date | null;
}

export interface Prices {
  price: Cents;
  listPrice: Cents | null;
}

const endOf = ({ endTime }: ScheduledPrice): number => endTime?.getTime() ?? Infinity;

/** Where schedules overlap, the lowest price wins. Of equal prices the one that lasts longer does, so its end is true. */
export function winnerOf(one: ScheduledPrice, other: ScheduledPrice): ScheduledPrice {
  if (one.price !== other.price) return one.price < other.price ? one : other;
  if (endOf(one) !== endOf(other)) return endOf(one) > endOf(other) ? one : other;
  return one.scheduleId < other.scheduleId ? one : other;
}

/** Returns what shoppers pay, and the price to strike through, which is null unless it shows a saving. */
export function pricesInForce(stored: Prices, scheduled: ScheduledPrice | undefined): Prices {
  const price = scheduled?.price ?? stored.price;
  const listPrice = stored.listPrice ?? stored.price;
  return { price, listPrice: listPrice > price ? listPrice : null };
}

export function inCurrencyUnits({ price, listPrice }: Prices): { price: number; listPrice: number | null } {
  return { price: fromCents(price), listPrice: listPrice && fromCents(listPrice) };
}

/** Says why a price cannot go with a list price, or returns undefined if it can. */
export function describeListPriceClash({ price, listPrice }: Prices): Problem | undefined {
  if (listPrice === null || price <= listPrice) return undefined;
  return problem(
    'price.aboveListPrice',
    { price: fromCents(price), listPrice: fromCents(listPrice) },
    'price',
  );
}
