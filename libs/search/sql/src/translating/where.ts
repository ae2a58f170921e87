import { DateTime } from 'luxon';
import {
  isLiteral,
  spell,
  type Comparison,
  type Condition,
  type Literal,
  type Test,
} from '../parsing/select';
import { compareValues, holds } from '../running/values';
import { SqlError, unsupported } from '../sql-error';
import type { Dsl } from '../table';
import { storedBounds, toNumber, toTime, wideLiteral, type Bounds } from './literals';
import { isRowTerm, type RowTerm, type Terms } from './terms';

const ALL: Dsl = { match_all: {} };
const NONE: Dsl = { match_none: {} };
const MAX_TIMES = 500;
const RANGES = { '<': 'lt', '<=': 'lte', '>': 'gt', '>=': 'gte' };

type Value = Exclude<Literal, { kind: 'null' }>;
type Subject = Exclude<RowTerm, { kind: 'band' | 'steps' }>;

/** Where a test is true, and where it is known at all. Elsewhere it is NULL, and so is its negation. */
interface Truth {
  whenTrue: Dsl;
  whenKnown: Dsl;
}

export const allOf = (filter: Dsl[]): Dsl => (filter.length > 1 ? { bool: { filter } } : (filter[0] ?? ALL));
const anyOf = (should: Dsl[]): Dsl =>
  should.length > 1 ? { bool: { should, minimum_should_match: 1 } } : (should[0] ?? NONE);

/** The rows for which a condition is true or, with `wanted` false, false. */
export function rowsWhere(condition: Condition, terms: Terms, wanted = true): Dsl {
  if (condition.kind === 'not') return rowsWhere(condition.part, terms, !wanted);
  if ('parts' in condition) {
    const parts = condition.parts.map((part) => rowsWhere(part, terms, wanted));
    return (condition.kind === 'and') === wanted ? allOf(parts) : anyOf(parts);
  }
  const attribute = terms.attributeIn(condition.subject);
  const { whenTrue, whenKnown } = isLiteral(condition.subject)
    ? ofConstant(condition, condition.subject)
    : attribute === undefined
      ? ofColumn(condition, terms)
      : ofAttribute(condition, (values) => terms.table.attribute?.(attribute, values) ?? NONE);
  const isUnknownUnlessTrue = literalsOf(condition).some(({ kind }) => kind === 'null');
  if (wanted) return whenTrue;
  return isUnknownUnlessTrue ? NONE : { bool: { filter: whenKnown, must_not: whenTrue } };
}

function literalsOf(test: Test): Literal[] {
  if (test.kind === 'in') return test.values;
  return test.kind === 'compare' ? [test.value] : test.kind === 'like' ? [test.pattern] : [];
}

const valuesOf = (test: Test): Value[] => literalsOf(test).filter((literal) => literal.kind !== 'null');
const isMissing = (exists: Dsl): Truth => ({ whenTrue: { bool: { must_not: exists } }, whenKnown: ALL });

/** For the `1 = 1` with which programs begin a WHERE. */
function ofConstant(test: Test, subject: Literal): Truth {
  const [value] = valuesOf(test);
  if (test.kind !== 'compare' || subject.kind !== 'number' || !value)
    throw unsupported(`A condition on ${spell(subject)}`);
  const order = compareValues(toNumber(subject.text), toNumber(value.text));
  return { whenTrue: holds(order, test.operator) ? ALL : NONE, whenKnown: ALL };
}

function ofAttribute(test: Test, having: (values?: string[]) => Dsl): Truth {
  if (test.kind === 'isNull') return isMissing(having());
  if (test.kind !== 'in' && (test.kind !== 'compare' || test.operator !== '='))
    throw unsupported(`That test of ${spell(test.subject)}`, 'Use =, <>, IN or IS NULL');
  return { whenTrue: having(valuesOf(test).map(({ text }) => text)), whenKnown: having() };
}

function ofColumn(test: Test, terms: Terms): Truth {
  const term = terms.of(test.subject);
  if (term.kind !== 'column' && term.kind !== 'period')
    throw unsupported(
      `${spell(test.subject)} in WHERE`,
      isRowTerm(term) ? `Compare ${term.column.name} itself` : 'Use it in HAVING',
    );
  const { field, name, isUnindexed } = term.column;
  if (isUnindexed) throw new SqlError(`${name} has values too long to index, so it can only be selected`);
  const whenKnown = { exists: { field } };
  const values = valuesOf(test);
  const { timeZone, fullText } = terms.table;
  if (test.kind === 'isNull') return isMissing(whenKnown);
  if (test.kind === 'match') {
    if (!fullText) throw unsupported('MATCH on this table');
    return {
      whenTrue: fullText(
        [test.subject, ...test.others].map((each) => terms.column(each, 'text')),
        test.words,
      ),
      whenKnown: ALL,
    };
  }
  if (test.kind === 'like') {
    terms.column(test.subject, 'text');
    const matches = values.map(({ text }) => ({
      wildcard: { [field]: { value: toWildcard(text, test.escape) } },
    }));
    return { whenTrue: anyOf(matches), whenKnown };
  }
  if (term.column.type === 'time' && values.length > MAX_TIMES)
    throw new SqlError(`IN takes at most ${MAX_TIMES} times. Use BETWEEN`);
  const operator = test.kind === 'in' ? '=' : test.operator;
  const isAsWritten =
    term.kind === 'column' && ['text', 'untyped', 'float', 'wide'].includes(term.column.type);
  const whenTrue = isAsWritten
    ? asWritten(term, operator, values, timeZone)
    : inStoredUnits(
        term,
        operator,
        values.map(({ text }) => boundsOf(term, text, timeZone)),
      );
  return { whenTrue, whenKnown };
}

export function checkIsText({ kind, text }: Value, name: string): string {
  if (kind === 'string') return text;
  throw new SqlError(`${name} is text, so compare it with text in quotes, such as '${text}'`);
}

function asWritten({ column }: Subject, operator: Comparison, literals: Value[], zone: string): Dsl {
  const { field, name, type } = column;
  const values = literals.map((literal) => {
    if (type === 'text') return checkIsText(literal, name);
    if (type === 'float') return toNumber(literal.text);
    if (type === 'wide') return wideLiteral(literal.text, column, zone);
    const number = Number(literal.text);
    return literal.kind === 'number' && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : literal.text;
  });
  if (operator !== '=')
    return anyOf(values.map((value) => ({ range: { [field]: { [RANGES[operator]]: value } } })));
  return values.length === 1 ? { term: { [field]: values[0] } } : { terms: { [field]: values } };
}

function boundsOf(term: Subject, text: string, zone: string): Bounds {
  if (term.kind === 'column') {
    if (term.column.type !== 'time') return storedBounds(text, term.column.decimals ?? 0);
    const time = toTime(text, zone).toMillis();
    return [time, time + 1];
  }
  if (term.period === 'year') {
    const startOf = (year: number): number =>
      DateTime.fromObject({ year: Math.min(Math.max(year, 1), 9999) }, { zone }).toMillis();
    return storedBounds(text, 0).map(startOf) as Bounds;
  }
  const start = toTime(text, zone, term.period);
  return [start.toMillis(), start.endOf(term.period).toMillis() + 1];
}

function inStoredUnits(
  { kind, column: { field, type } }: Subject,
  operator: Comparison,
  each: Bounds[],
): Dsl {
  const spans = each.map(([from, below]): { gte?: number; lt?: number } => {
    if (operator === '=') return { gte: from, lt: below };
    if (operator === '<' || operator === '<=') return { lt: operator === '<' ? from : below };
    return { gte: operator === '>' ? below : from };
  });
  if (type === 'boolean') {
    const isIn = (bit: number): boolean => spans.some(({ gte = 0, lt = 2 }) => bit >= gte && bit < lt);
    return anyOf([0, 1].filter(isIn).map((bit) => ({ term: { [field]: bit === 1 } })));
  }
  if (kind === 'column' && type === 'number' && operator === '=')
    return { terms: { [field]: each.flatMap(([from, below]) => (below > from ? from : [])) } };
  const written = (value?: number): unknown =>
    value === undefined || type === 'number' ? value : new Date(value).toISOString();
  return anyOf(spans.map(({ gte, lt }) => ({ range: { [field]: { gte: written(gte), lt: written(lt) } } })));
}

function toWildcard(pattern: string, escape: string): string {
  const characters = Array.from(pattern);
  let wildcard = '';
  for (let at = 0; at < characters.length; at++) {
    const isEscaped = characters[at] === escape && at + 1 < characters.length;
    const character = characters[isEscaped ? ++at : at] ?? '';
    const wild = isEscaped ? undefined : { '%': '*', _: '?' }[character];
    wildcard += wild ?? character.replace(/[*?\\]/, '\\$&');
  }
  return wildcard;
}
