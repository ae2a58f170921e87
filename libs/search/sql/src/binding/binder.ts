import { isLiteral, toSql, type Expression, type FunctionCall, type Select } from '../parsing/ast';
import { sqlError, unsupported } from '../sql-error';
import type { Column, Table } from '../table';
import { toStoredRange } from '../values/numbers';
import type { Period } from '../values/times';
import type { BoundExpression } from './bound-expression';
import { findColumn, isSameName } from './find-column';

const MAX_INTERVAL_BOUNDARIES = 100;
const TWO_ARGUMENT_FUNCTIONS = ['DATE_FORMAT', 'ROUND', 'PERCENTILE'];
const PERIODS_BY_DATE_FORMAT: Partial<Record<string, Period>> = {
  '%Y-%m-%d %H': 'hour',
  '%Y-%m-%d': 'day',
  '%Y-%m': 'month',
};

/**
 * Resolves the names in a query's expressions to the table's columns, and checks their types. Its private methods return
 * undefined for a form that is not supported.
 */
export class Binder {
  /** The names that `resolveAttribute` has returned. */
  readonly attributes = new Set<string>();

  constructor(
    readonly table: Table,
    private readonly select: Select,
  ) {}

  bind(expression: Expression): BoundExpression {
    if (expression.kind === 'name') return { kind: 'column', column: this.resolveColumn(expression) };
    const bound = expression.kind === 'call' ? this.bindCall(expression) : this.bindScaledFloor(expression);
    if (bound) return bound;
    throw unsupported('expression', toSql(expression));
  }

  /** If any types are given, the column must have one of them. */
  resolveColumn(expression: Expression, ...types: Column['type'][]): Column {
    if (expression.kind !== 'name') throw unsupported('notColumn', toSql(expression));
    const { columns, name: tableName } = this.table;
    const { name, table: qualifier = tableName } = expression;
    const isThisTable = isSameName(qualifier, tableName) || isSameName(qualifier, this.select.tableAlias);
    if (name === '*') throw sqlError('sql.misplacedStar', {});
    if (!columns) return { name, field: isThisTable ? name : `${qualifier}.${name}`, type: 'untyped' };
    if (this.resolveAttribute(expression)) throw unsupported('attributeOutsideWhere', toSql(expression));
    if (!isThisTable) throw sqlError('sql.unknownQualifier', { table: qualifier });
    const column = findColumn(this.table, name);
    return types.length > 0 ? requireType(column.asDate ?? column, types) : column;
  }

  /** Returns NAME for `attrs.NAME`, if the table has attributes. */
  resolveAttribute(expression: Expression): string | undefined {
    if (!this.table.attribute || expression.kind !== 'name') return undefined;
    const qualifiedName = expression.table ? `${expression.table}.${expression.name}` : expression.name;
    const name = /^attrs\.(.+)$/is.exec(qualifiedName)?.[1];
    if (name !== undefined) this.attributes.add(name);
    return name;
  }

  private bindCall({ name, args, isDistinct }: FunctionCall): BoundExpression | undefined {
    const [first, second] = args;
    if (!first) return undefined;
    if (name === 'INTERVAL') return this.bindInterval(first, args.slice(1));
    if (args.length > (TWO_ARGUMENT_FUNCTIONS.includes(name) ? 2 : 1)) return undefined;
    switch (name) {
      case 'COUNT':
        return this.bindCount(first, isDistinct);
      case 'MIN':
      case 'MAX':
        return { kind: name, column: this.resolveColumn(first) };
      case 'SUM':
      case 'AVG':
        return isDistinct
          ? undefined
          : { kind: name, column: this.resolveColumn(first, 'number', 'float', 'boolean') };
      case 'STDDEV':
      case 'VARIANCE':
        return { kind: name, column: this.resolveColumn(first, 'number', 'float') };
      case 'PERCENTILE':
        return this.bindPercentile(first, second);
      case 'ROUND':
        return this.bindRound(first, second);
      case 'FLOOR':
        return this.bindFloor(first);
      case 'DATE':
        return this.bindPeriod(first, 'day');
      case 'YEAR':
        return this.bindPeriod(first, 'year');
      case 'DATE_FORMAT':
        return second?.kind === 'string'
          ? this.bindPeriod(first, PERIODS_BY_DATE_FORMAT[second.text])
          : undefined;
      default:
        return undefined;
    }
  }

  private bindCount(argument: Expression, isDistinct?: boolean): BoundExpression {
    if (isDistinct) return { kind: 'COUNT DISTINCT', column: this.resolveColumn(argument) };
    const countsEveryRow = toSql(argument) === '*' || (isLiteral(argument) && argument.kind !== 'null');
    return { kind: 'COUNT', column: countsEveryRow ? undefined : this.resolveColumn(argument) };
  }

  private bindPercentile(argument: Expression, percentArgument?: Expression): BoundExpression {
    const percent = percentArgument?.kind === 'number' ? Number(percentArgument.text) : NaN;
    if (!(percent > 0 && percent <= 100)) throw sqlError('sql.badPercentile', {});
    return { kind: 'PERCENTILE', column: this.resolveColumn(argument, 'number', 'float'), percent };
  }

  private bindRound(argument: Expression, precision?: Expression): BoundExpression | undefined {
    const rounded = this.bind(argument);
    const decimals = precision ? toSql(precision) : '0';
    return (rounded.kind === 'SUM' || rounded.kind === 'AVG') && /^[0-4]$/.test(decimals)
      ? { ...rounded, decimals: Number(decimals) }
      : undefined;
  }

  private bindPeriod(argument: Expression, period?: Period): BoundExpression | undefined {
    return period && { kind: 'period', column: this.resolveColumn(argument, 'time'), period };
  }

  private bindInterval(argument: Expression, boundaryArguments: readonly Expression[]): BoundExpression {
    const column = this.resolveColumn(argument, 'number');
    const boundaries = boundaryArguments.map(
      (boundary) => toStoredRange(toSql(boundary), column.decimals ?? 0)[0],
    );
    const isAscending = boundaries.every(
      (boundary, index) => boundary >= (boundaries[index - 1] ?? boundary),
    );
    if (boundaries.length === 0 || boundaries.length > MAX_INTERVAL_BOUNDARIES || !isAscending)
      throw sqlError('sql.badInterval', { max: MAX_INTERVAL_BOUNDARIES });
    return { kind: 'interval', column, boundaries };
  }

  /** Binds the argument of `FLOOR(column)` or `FLOOR(column / divisor)`. */
  private bindFloor(argument: Expression): BoundExpression | undefined {
    const isDivision = argument.kind === 'arithmetic' && argument.operator === '/';
    const divisor: Expression = isDivision ? argument.right : { kind: 'number', text: '1' };
    if (divisor.kind !== 'number') return undefined;
    const column = this.resolveColumn(isDivision ? argument.left : argument, 'number');
    // The divisor must be a whole number of stored units, or else its range is empty.
    const [width, end] = toStoredRange(divisor.text, column.decimals ?? 0);
    return width > 0 && end > width ? { kind: 'histogram', column, width, factor: 1 } : undefined;
  }

  /** Binds `FLOOR(…) * factor`, in either order. */
  private bindScaledFloor(product: Expression): BoundExpression | undefined {
    if (product.kind !== 'arithmetic' || product.operator !== '*') return undefined;
    const isFactorFirst = isLiteral(product.left);
    const factor = isFactorFirst ? product.left : product.right;
    const call = isFactorFirst ? product.right : product.left;
    if (factor.kind !== 'number' || call.kind !== 'call' || !/^\d{1,12}(\.\d{1,4})?$/.test(factor.text))
      return undefined;
    const bound = this.bindCall(call);
    return bound?.kind === 'histogram' && Number(factor.text) > 0
      ? { ...bound, factor: Number(factor.text) }
      : undefined;
  }
}

function requireType(column: Column, types: readonly Column['type'][]): Column {
  if (types.includes(column.type)) return column;
  if (column.type === 'wide' && types.includes('number'))
    throw sqlError('sql.wideColumn', { column: column.name });
  const expected = types.filter((type) => type !== 'float');
  throw sqlError('sql.wrongType', { column: column.name, type: column.type, expected });
}
