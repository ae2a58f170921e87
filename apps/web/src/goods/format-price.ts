import { pageSettings } from '../settings/page-settings';

const amountFormat = new Intl.NumberFormat('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export const currencySymbol =
  new Intl.NumberFormat('en', {
    style: 'currency',
    currency: pageSettings.currency ?? 'CNY',
    currencyDisplay: 'narrowSymbol',
  })
    .formatToParts(0)
    .find(({ type }) => type === 'currency')?.value ?? '';

export function formatPrice(price: number): string {
  return currencySymbol + amountFormat.format(price);
}

/** Leaves out the decimals of a whole amount. */
export function formatShortPrice(price: number): string {
  return formatPrice(price).replace(/\.00$/, '');
}
