import { Rejection } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { toPrice } from '../rows/numbers';
import type { OfferCells } from '../sheet/table';
import { readOfferPeriod } from './offer-dates';

/** A platform's regular price and reduced price, as the cells of its file. */
interface PriceCells {
  regular: string;
  reduced: string;
  start: string;
  end: string;
}

export interface PriceTerms {
  values: { price: string; listPrice: string };
  offer: OfferCells | null;
  warning: Problem | false;
}

const amountOf = (cell: string): number => {
  const amount = toPrice(cell, false);
  return amount instanceof Rejection ? NaN : amount;
};

/** Whether both cells are prices, and the first is the higher. */
export const isAbove = (one: string, other: string): boolean => amountOf(one) > amountOf(other);

/**
 * A reduced price with dates becomes an offer beside the regular price, so that it ends when it should. One with no
 * start or end to come is the price, so that later edits can change it, and the regular price is struck through. An
 * unreadable price is passed through, so that the row parser rejects it with a reason.
 */
export function toPriceTerms(
  { regular, reduced, start, end }: PriceCells,
  now: number,
): PriceTerms | Rejection {
  const at = (price: string, listPrice = ''): PriceTerms => ({
    values: { price, listPrice },
    offer: null,
    warning: false,
  });
  // These platforms charge a reduced price only if it is the lower one.
  if (reduced === '' || amountOf(reduced) >= amountOf(regular)) return at(regular);
  if (regular !== '' && Number.isNaN(amountOf(regular))) return at(regular);

  const period = readOfferPeriod(start, end, now);
  if (period instanceof Rejection) return period;
  if (period === 'over') return at(regular);
  const hasStarted = period.startTime === undefined || Date.parse(period.startTime) <= now;
  if (hasStarted && period.endTime === undefined) return at(reduced, regular);
  if (amountOf(reduced) === 0) return { ...at(regular), warning: problem('platformFile.freeOffer', {}) };
  return {
    ...at(regular),
    offer: { price: reduced, ...period },
    warning: problem('platformFile.datedOffer', {}),
  };
}
