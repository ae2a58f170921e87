import type { BulkField, SkuId } from '@huojia/contracts';
import { normalizeNumber } from '../forms/normalize-number';
import { splitLines } from '../forms/split-lines';
import { NO_BRAND } from './goods-lookups';

/** The goods to change: those that are ticked, or all that a filter finds. */
export type BulkTarget = { ids: SkuId[] } | { filter: Record<string, string> };

/** The ways in which each field can change. The first is the default. */
export const OPERATIONS = {
  price: ['setPrice', 'lowerPrice', 'raisePrice'],
  stock: ['setStock', 'addStock', 'subtractStock', 'untrackStock'],
  shelf: ['putOnSale', 'takeOffSale'],
  category: ['setCategory'],
  brand: ['setBrand'],
  tags: ['addTags', 'removeTags'],
} as const satisfies Record<BulkField, readonly string[]>;

export interface BulkDraft {
  field: BulkField;
  operation: (typeof OPERATIONS)[BulkField][number];
  /** A number, or tags. */
  text: string;
  /** The id of a category or a brand, or -1 until one is chosen. */
  chosenId: number;
}

export const newBulkDraft = (field: BulkField): BulkDraft => ({
  field,
  operation: OPERATIONS[field][0],
  text: '',
  chosenId: -1,
});

/** The operation gives the direction, so a typed minus is refused rather than taken to reverse it. */
function signed(sign: '+' | '-', text: string): string {
  return sign + normalizeNumber(text).replace(/\s*%$/, '');
}

/** Returns the request's `change`, which has one field. */
export function toChange({ operation, text, chosenId }: BulkDraft): Record<string, unknown> {
  switch (operation) {
    case 'setPrice':
      return { price: normalizeNumber(text) };
    case 'lowerPrice':
      return { pricePercent: signed('-', text) };
    case 'raisePrice':
      return { pricePercent: signed('+', text) };
    case 'setStock':
      return { stock: normalizeNumber(text) };
    case 'addStock':
      return { stockDelta: signed('+', text) };
    case 'subtractStock':
      return { stockDelta: signed('-', text) };
    case 'untrackStock':
      return { stock: '' };
    case 'putOnSale':
    case 'takeOffSale':
      return { isSale: operation === 'putOnSale' };
    case 'setCategory':
      return { category3Id: chosenId };
    case 'setBrand':
      return { tmId: chosenId === NO_BRAND ? '' : chosenId };
    case 'addTags':
    case 'removeTags':
      return { [operation]: splitLines(text) };
  }
}
