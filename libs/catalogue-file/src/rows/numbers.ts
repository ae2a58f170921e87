/** Parses numbers written with a decimal point or a decimal comma. An ambiguous number is rejected. */
import { Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { excerpt } from './cells';

const CURRENCY = String.raw`(?:(?:us|hk|nt|cn)?\p{Sc}|rmb|cny|usd|eur|gbp|hkd|元)`;
const WITH_CURRENCY = new RegExp(String.raw`^(-?)${CURRENCY}\s*|\s*${CURRENCY}$`, 'giu');
const PLAIN = /^\d+(\.\d\d?)?$/;
/** 1.234 and 1,234 have a thousands separator in one convention, and decimals in the other. */
const ONE_MARK_THREE_DIGITS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^([1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;
const UNGROUPED = /^(?=.*\d)(\d*)(?:[.,](\d*))?$/;

/**
 * @param commaMayBeDecimal is true for semicolon-delimited files, which spreadsheets write only in decimal-comma
 * locales
 */
function toNumber(text: string, cell: string, commaMayBeDecimal: boolean): number | Rejection {
  const digits = text.replace(/^[-+−]/, '');
  const mark = ONE_MARK_THREE_DIGITS.exec(digits)?.[1];
  if (mark === '.' || (mark === ',' && commaMayBeDecimal)) {
    return new Rejection(
      problem('cell.ambiguousNumber', { cell: excerpt(cell), mark, digits: digits.replace(mark, '') }),
    );
  }
  if (/^[\d.,]+e[-+]\d+$/i.test(digits)) {
    return new Rejection(problem('cell.scientificNotation', { cell: excerpt(cell) }));
  }
  const grouped = GROUPED.exec(digits);
  const [whole, fraction] = grouped ? [grouped[1], grouped[3]] : (UNGROUPED.exec(digits)?.slice(1) ?? []);
  if (whole === undefined) return new Rejection(problem('cell.notNumber', { cell: excerpt(cell) }));
  const size = Number(`0${whole.replace(/\D/g, '')}.${fraction ?? ''}`);
  if (size > Number.MAX_SAFE_INTEGER) return new Rejection(problem('cell.tooLarge', { cell: excerpt(cell) }));
  return /^[-−]/.test(text) && size > 0 ? -size : size;
}

export function toPrice(cell: string, commaMayBeDecimal: boolean): number | Rejection {
  if (PLAIN.test(cell) && cell.length < 16) return Number(cell);
  const amount = toNumber(cell.normalize('NFKC').replace(WITH_CURRENCY, '$1'), cell, commaMayBeDecimal);
  if (amount instanceof Rejection) return amount;
  if (amount < 0) return new Rejection(problem('cell.negative', { cell: excerpt(cell) }));
  const rounded = Number(amount.toFixed(2));
  // A formula's 19.989999999999998 is 19.99; 19.9875 is not.
  if (Math.abs(rounded - amount) < 1e-7) return rounded;
  return new Rejection(problem('cell.tooPrecise', { cell: excerpt(cell) }));
}

export const toQuantity = (cell: string, commaMayBeDecimal: boolean): number | Rejection =>
  toNumber(cell.normalize('NFKC'), cell, commaMayBeDecimal);

export function toCount(cell: string, commaMayBeDecimal: boolean): number | Rejection {
  const count = toQuantity(cell, commaMayBeDecimal);
  if (count instanceof Rejection || Number.isInteger(count)) return count;
  return new Rejection(problem('cell.notWhole', { cell: excerpt(cell) }));
}

/** Parses a weight into kilograms. 1.250 is read as decimals, because a weight of 1,250 kg is implausible. */
export function toWeight(cell: string): number | Rejection {
  const [, amount, unit = ''] =
    /^(\d+[.,]?\d*|[.,]\d+)\s*(kg|千克|公斤|g|克)?$/i.exec(cell.normalize('NFKC')) ?? [];
  if (amount === undefined) return new Rejection(problem('cell.notWeight', { cell: excerpt(cell) }));
  const isGrams = /^(g|克)$/i.test(unit);
  const size = isGrams ? toNumber(amount, cell, true) : Number(amount.replace(',', '.'));
  return size instanceof Rejection ? size : Number((isGrams ? size / 1000 : size).toFixed(3));
}
