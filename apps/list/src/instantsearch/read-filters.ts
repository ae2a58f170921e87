/** The protocol's three ways to filter, each as an AND of ORs. A string in place of a refinement is the fault. */
import { NUMERIC_FIELDS, toCents, type NumericField, type Refinement } from '@huojia/model';

export type Read = Refinement | string;

const NUMBER = String.raw`-?\d{1,15}(?:\.\d{1,20})?`;
const COMPARISON = new RegExp(String.raw`^\s*(\w+)\s*(<=|>=|!=|<|>|=)\s*(${NUMBER})\s*$`);
const RANGE = new RegExp(String.raw`^\s*(\w+)\s*:\s*(${NUMBER})\s+TO\s+(${NUMBER})\s*$`);
const BOUNDS: Record<string, readonly string[]> = {
  '<': ['lt'],
  '<=': ['lte'],
  '>': ['gt'],
  '>=': ['gte'],
  '=': ['gte', 'lte'],
  '!=': ['gte', 'lte'],
};

export const isNumeric = (attribute: string): attribute is NumericField =>
  (NUMERIC_FIELDS as readonly string[]).includes(attribute);

/** `price>=10`, or `price:10 TO 20`. */
export function readNumericFilter(written: string): Read {
  const [, compared, operator = '', number] = COMPARISON.exec(written) ?? [];
  const [, ranged, from, to] = RANGE.exec(written) ?? [];
  const field = compared ?? ranged;
  if (field === undefined) return `"${written}" is not a comparison such as price>=10`;
  if (!isNumeric(field)) return `${field} is not one of ${NUMERIC_FIELDS.join(', ')}`;

  const bounds = ranged
    ? { gte: from, lte: to }
    : Object.fromEntries(BOUNDS[operator]?.map((bound) => [bound, number]) ?? []);
  const stored = Object.entries(bounds).map(([bound, value]): [string, number] => [
    bound,
    field === 'price' ? toCents(Number(value)) : Number(value),
  ]);
  return { field, bounds: Object.fromEntries(stored), negated: operator === '!=' };
}

/** `brand:华为`. A leading `-` on the value negates it, and `\-` is a value's own hyphen. */
export function readFacetFilter(written: string): Read {
  const [, attribute, minus, value = ''] = /^([^:]+):(-?)(.*)$/s.exec(written) ?? [];
  if (attribute === undefined) return `"${written}" is not attribute:value`;
  return negatedIf(minus === '-', having(attribute, value.replace(/^\\-/, '-')));
}

function having(attribute: string, value: string): Read {
  return isNumeric(attribute)
    ? readNumericFilter(`${attribute}=${value}`)
    : { label: [attribute, value], negated: false };
}

function negatedIf(negate: boolean, read: Read): Read {
  return negate && typeof read !== 'string' ? { ...read, negated: !read.negated } : read;
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const NAME = String.raw`${QUOTED}|[^\s:()<>=!"']+`;
const TOKEN = new RegExp(
  String.raw`\s*(?:([()]|(?:AND|OR|NOT)(?![^\s(]))|(\w+\s*(?:[<>!]?=|[<>])\s*${NUMBER}|\w+\s*:\s*${NUMBER}\s+TO\s+${NUMBER})|(${NAME})\s*:\s*(${QUOTED}|[^\s()]+))`,
  'gy',
);

const unquoted = (text: string): string =>
  /^["']/.test(text) ? text.slice(1, -1).replace(/\\(.)/g, '$1') : text;

/** `price < 50 AND (brand:A OR brand:"B C") AND NOT inStock:false`. As in the protocol, no AND may be inside an OR. */
export function readFilterExpression(written: string): Read[][] {
  const tokens = [...written.matchAll(TOKEN)];
  // The shape, with each condition as "c".
  const shape = tokens.map(([, word]) => word?.charAt(0) ?? 'c').join('');
  const anyOf = 'N?c(?:ON?c)*';
  const group = String.raw`(?:N?c|\(${anyOf}\))`;
  const whole = tokens.map(([text]) => text).join('') === written.trimEnd();
  if (!whole || !new RegExp(`^(?:${anyOf}|${group}(?:A${group})*)$`).test(shape)) {
    return [['must be conditions joined by AND, with any OR in brackets']];
  }

  const groups: Read[][] = [[]];
  tokens.forEach(([, word, numeric, attribute = '', value = ''], place) => {
    if (word === 'AND') groups.push([]);
    if (word) return;
    const read = numeric ? readNumericFilter(numeric) : having(unquoted(attribute), unquoted(value));
    groups.at(-1)?.push(negatedIf(shape[place - 1] === 'N', read));
  });
  return groups;
}
