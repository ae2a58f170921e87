import type { Language } from '@huojia/messages';

const SHELF_STATES: Partial<Record<string, Record<Language, string>>> = {
  1: { en: 'on sale', zh: '上架' },
  0: { en: 'off sale', zh: '下架' },
  unpriced: { en: 'off sale until it has a price', zh: '有价格后上架' },
};
const UNTRACKED = { en: '(not tracked)', zh: '（不计库存）' };
const EMPTY = { en: '(empty)', zh: '（空）' };
const ISO_TIME = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;

/** Shows one side of a change to a person. */
export function formatChangedValue(column: string, value: string, language: Language): string {
  if (value === '') return (column === 'stock' ? UNTRACKED : EMPTY)[language];
  if (column === 'onSale') return SHELF_STATES[value]?.[language] ?? value;
  // The Swedish locale formats the local time as YYYY-MM-DD HH:MM:SS.
  return column === 'offer' ? value.replace(ISO_TIME, (time) => new Date(time).toLocaleString('sv')) : value;
}
