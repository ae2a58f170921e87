import { Rejection, type SearchParam } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { hash } from 'node:crypto';
import type { SortValues } from '../../engine/search-engine';

const NUMBER = /^-?\d{1,16}(\.\d{1,25})?(e-\d{1,2})?$/;

/** Ties a cursor to its keyword and order, and reveals one that was truncated or edited. */
function checksum({ order, keyword }: SearchParam, encoded: string): string {
  return hash('sha256', JSON.stringify([order, keyword, encoded]), 'base64url').slice(0, 8);
}

export function encodeCursor(param: SearchParam, sortValues: SortValues): string {
  const encoded = sortValues.join('_');
  return `${encoded}~${checksum(param, encoded)}`;
}

export function decodeCursor(param: SearchParam, cursor: string): SortValues | Rejection {
  const [encoded = '', check] = cursor.split('~');
  const numbers = encoded.split('_');
  // A cursor holds the sorted value and the id. In relevance order the score comes before them.
  const hasRightLength = numbers.length === (param.order.by === 'relevance' ? 3 : 2);
  if (hasRightLength && check === checksum(param, encoded) && numbers.every((number) => NUMBER.test(number)))
    return numbers.map(Number);
  return new Rejection(problem('search.badCursor', {}, 'cursor'));
}
