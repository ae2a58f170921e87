import { Rejection, type SearchParam } from '@huojia/contracts';
import { hash } from 'node:crypto';
import type { Position } from '../engine/search-engine';

const NUMBER = /^-?\d{1,16}(\.\d{1,20})?(e-\d{1,2})?$/;

/** Ties a position to the order that it is in, and shows up a cursor that was cut short or edited. */
function checksum({ order, keyword }: SearchParam, position: string): string {
  return hash('sha256', JSON.stringify([order, keyword, position]), 'base64url').slice(0, 8);
}

export function writeCursor(param: SearchParam, position: Position): string {
  const written = position.join('_');
  return `${written}~${checksum(param, written)}`;
}

export function readCursor(param: SearchParam, cursor: string): Position | Rejection {
  const [written = '', check] = cursor.split('~');
  const numbers = written.split('_');
  // The value and the id, and in the order of relevance a rank before them.
  const isWhole = numbers.length === (param.order.by === 'relevance' ? 3 : 2);
  if (isWhole && check === checksum(param, written) && numbers.every((number) => NUMBER.test(number)))
    return numbers.map(Number);
  return new Rejection('cursor: is not the nextCursor of a search with this keyword and order');
}
