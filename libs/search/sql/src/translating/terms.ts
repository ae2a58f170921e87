/** What a query can show, group by and order by. */
import { closest } from 'fastest-levenshtein';
import { isLiteral, spell, type Expression, type Select } from '../parsing/select';
import { SqlError, unsupported } from '../sql-error';
import type { Column, Table } from '../table';
import { storedBounds, type Period } from './literals';

const MAX_EDGES = 100;
/** The engine estimates these or rounds them badly, so they are worked out from each value's count. */
export const BY_VALUE = ['COUNT DISTINCT', 'PERCENTILE', 'STDDEV', 'VARIANCE'] as const;
const AGGREGATES = ['COUNT', 'SUM', 'AVG', 'MIN', 'MAX'] as const;
const DATE_FORMATS: Partial<Record<string, Period>> = {
  '%Y-%m-%d %H': 'hour',
  '%Y-%m-%d': 'day',
  '%Y-%m': 'month',
};

/** Worked out from one row. */
export type RowTerm =
  | { kind: 'column'; column: Column }
  | { kind: 'period'; column: Column; period: Period }
  /** `FLOOR(column / width) * factor`, with the width in the column's stored units. */
  | { kind: 'band'; column: Column; width: number; factor: number }
  /** `INTERVAL(column, …)`: how many of the rising edges the value has reached. */
  | { kind: 'steps'; column: Column; edges: number[] };

export interface Aggregate {
  kind: (typeof AGGREGATES)[number] | (typeof BY_VALUE)[number];
  /** Of a percentile. */
  percent?: number;
  /** None for `COUNT(*)`. */
  column?: Column;
  /** From a ROUND around a sum or an average. */
  decimals?: number;
}

export type Term = RowTerm | Aggregate;

export const isRowTerm = (term: Term): term is RowTerm =>
  ['column', 'period', 'band', 'steps'].includes(term.kind);
export const isSameName = (one: string, other = ''): boolean => one.toLowerCase() === other.toLowerCase();

export class Terms {
  constructor(
    readonly table: Table,
    private readonly select: Select,
  ) {}

  of(expression: Expression): Term {
    if (expression.kind === 'name') return { kind: 'column', column: this.column(expression) };
    const term = expression.kind === 'call' ? this.ofCall(expression) : this.ofProduct(expression);
    if (term) return term;
    throw unsupported(
      spell(expression),
      "Use a column, COUNT, SUM, AVG, MIN, MAX, ROUND(AVG(column), 2), DATE(column), YEAR(column), DATE_FORMAT(column, '%Y-%m') or FLOOR(column / 100) * 100",
    );
  }

  column(expression: Expression, ...types: Column['type'][]): Column {
    if (expression.kind !== 'name') throw unsupported(`${spell(expression)} in place of a column`);
    const { columns, name: tableName } = this.table;
    const { name, table = tableName } = expression;
    const isOurs = isSameName(table, tableName) || isSameName(table, this.select.tableAlias);
    if (name === '*') throw new SqlError('* can only be selected, or counted');
    if (!columns) return { name, field: isOurs ? name : `${table}.${name}`, type: 'untyped' };
    if (this.attributeIn(expression)) throw unsupported(`${spell(expression)} outside a WHERE`);
    if (!isOurs) throw new SqlError(`There is no table ${table}`);
    const column = columns.find((each) => isSameName(each.name, name));
    if (!column) {
      const lowered = columns.map((each) => each.name.toLowerCase());
      const nearest = columns[lowered.indexOf(closest(name.toLowerCase().slice(0, 100), lowered))];
      throw new SqlError(`There is no column ${name}. The nearest is ${nearest?.name ?? 'none'}`);
    }
    if (column.asDate && types.length > 0) return this.ofType(column.asDate, types);
    if (column.type === 'wide' && types.includes('number'))
      throw new SqlError(
        `${column.name} has values of over 15 digits, which can be compared and grouped but not calculated with`,
      );
    return this.ofType(column, types);
  }

  private ofType(column: Column, types: readonly Column['type'][]): Column {
    if (types.length > 0 && !types.includes(column.type))
      throw new SqlError(
        `${column.name} is ${column.type}, where ${types.filter((type) => type !== 'float').join(' or ')} is needed`,
      );
    return column;
  }

  attributeIn(expression: Expression): string | undefined {
    if (!this.table.attribute || expression.kind !== 'name') return undefined;
    return /^attrs\.(.+)$/is.exec(
      expression.table ? `${expression.table}.${expression.name}` : expression.name,
    )?.[1];
  }

  private ofCall({ name, args, isDistinct }: Expression & { kind: 'call' }): Term | undefined {
    const [first, second] = args;
    if (first && name === 'INTERVAL') return this.ofSteps(first, args.slice(1));
    if (!first || args.length > (['DATE_FORMAT', 'ROUND', 'PERCENTILE'].includes(name) ? 2 : 1))
      return undefined;
    if (name === 'STDDEV' || name === 'VARIANCE')
      return { kind: name, column: this.column(first, 'number', 'float') };
    if (name === 'PERCENTILE') {
      const percent = second?.kind === 'number' ? Number(second.text) : NaN;
      if (!(percent > 0 && percent <= 100))
        throw new SqlError('Write PERCENTILE(column, 95), with a number above 0 and up to 100');
      return { kind: name, column: this.column(first, 'number', 'float'), percent };
    }
    if (name === 'ROUND') {
      const [term, decimals] = [this.of(first), second ? spell(second) : '0'];
      return (term.kind === 'SUM' || term.kind === 'AVG') && /^[0-4]$/.test(decimals)
        ? { ...term, decimals: Number(decimals) }
        : undefined;
    }
    const aggregate = AGGREGATES.find((each) => each === name);
    if (aggregate === 'COUNT') {
      if (isDistinct) return { kind: 'COUNT DISTINCT', column: this.column(first) };
      const isEveryRow = spell(first) === '*' || (isLiteral(first) && first.kind !== 'null');
      return { kind: aggregate, column: isEveryRow ? undefined : this.column(first) };
    }
    if (aggregate === 'MIN' || aggregate === 'MAX') return { kind: aggregate, column: this.column(first) };
    if (aggregate)
      return isDistinct
        ? undefined
        : { kind: aggregate, column: this.column(first, 'number', 'float', 'boolean') };
    if (name === 'FLOOR') return this.ofQuotient(first);
    const formatted =
      name === 'DATE_FORMAT' && second?.kind === 'string' ? DATE_FORMATS[second.text] : undefined;
    const period = name === 'DATE' ? 'day' : name === 'YEAR' ? 'year' : formatted;
    return period && { kind: 'period', column: this.column(first, 'time'), period };
  }

  private ofSteps(subject: Expression, written: readonly Expression[]): Term {
    const column = this.column(subject, 'number');
    const edges = written.map((edge) => storedBounds(spell(edge), column.decimals ?? 0)[0]);
    if (
      edges.length === 0 ||
      edges.length > MAX_EDGES ||
      edges.some((edge, place) => edge < (edges[place - 1] ?? edge))
    )
      throw new SqlError(`INTERVAL takes a column, and up to ${MAX_EDGES} rising numbers`);
    return { kind: 'steps', column, edges };
  }

  private ofQuotient(quotient: Expression): Term | undefined {
    const { left, right } =
      quotient.kind === 'arithmetic' && quotient.operator === '/'
        ? quotient
        : { left: quotient, right: { kind: 'number', text: '1' } as const };
    if (right.kind !== 'number') return undefined;
    const column = this.column(left, 'number');
    const [width, past] = storedBounds(right.text, column.decimals ?? 0);
    return width > 0 && past > width ? { kind: 'band', column, width, factor: 1 } : undefined;
  }

  private ofProduct(product: Expression): Term | undefined {
    if (product.kind !== 'arithmetic' || product.operator !== '*') return undefined;
    const [banded, factor] = isLiteral(product.left)
      ? [product.right, product.left]
      : [product.left, product.right];
    if (factor.kind !== 'number' || banded.kind !== 'call' || !/^\d{1,12}(\.\d{1,4})?$/.test(factor.text))
      return undefined;
    const term = this.ofCall(banded);
    return term?.kind === 'band' && Number(factor.text) > 0
      ? { ...term, factor: Number(factor.text) }
      : undefined;
  }
}
