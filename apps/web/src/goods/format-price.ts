const amountFormat = new Intl.NumberFormat('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export function formatPrice(price: number): string {
  return `¥${amountFormat.format(price)}`;
}

/** Leaves out the decimals of a whole amount. */
export function formatShortPrice(price: number): string {
  return formatPrice(price).replace(/\.00$/, '');
}
