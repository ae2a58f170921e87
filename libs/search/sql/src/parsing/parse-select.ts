import { Parser } from 'node-sql-parser/build/mysql';
import { positionOf, sqlError, unsupported } from '../sql-error';
import type { Select } from './ast';
import { AstBuilder, type ParserNode } from './ast-builder';
import { preprocess } from './preprocess';
import { validateLength, validateSyntax } from './validate';

const MAX_QUOTED_LENGTH = 30;

/** A statement as node-sql-parser returns it. The package's own types omit much of this. */
interface ParserStatement {
  distinct?: string | null;
  columns: { expr: ParserNode; as?: string | null }[];
  from?: { db?: string | null; table?: string; as?: string | null }[] | null;
  where?: ParserNode | null;
  groupby?: { columns?: ParserNode[] | null } | null;
  having?: ParserNode | null;
  orderby?: { expr: ParserNode; type?: string | null }[] | null;
  limit?: { seperator: string; value: ParserNode[] } | null;
  into?: { position?: string | null };
  locking_read?: string | null;
}

/** Parses one SELECT statement on one table, and throws a `SqlError` for anything else. */
export function parseSelect(sql: string): Select {
  validateLength(sql);
  const { text, restoreLiteral } = preprocess(sql);
  validateSyntax(sql, text);
  const [statement] = parseStatements(sql, text);
  if (!statement) throw sqlError('sql.empty', {});

  if (statement.into?.position) throw unsupported('into');
  if (statement.locking_read) throw unsupported('lockingRead');
  const [from, ...joined] = statement.from ?? [];
  if (joined.length > 0) throw unsupported('join');
  if (!from?.table || from.db) throw sqlError('sql.noTable', {});

  const builder = new AstBuilder(restoreLiteral);
  // An alias that was written as a string reaches the parser as a placeholder.
  const restoreAlias = (alias: string): string => {
    const isPlaceholder = alias.length === 1 && text.includes(`'${alias}'`);
    return (isPlaceholder && restoreLiteral(alias).text) || alias;
  };
  const { offset, limit } = parseLimit(statement.limit);
  return {
    table: from.table,
    tableAlias: from.as ?? undefined,
    isDistinct: Boolean(statement.distinct),
    columns: statement.columns.map(({ expr, as }) => ({
      expression: builder.buildExpression(expr),
      alias: as ? restoreAlias(as) : undefined,
    })),
    where: statement.where ? builder.buildCondition(statement.where) : undefined,
    groupBy: (statement.groupby?.columns ?? []).map((node) => builder.buildExpression(node)),
    having: statement.having ? builder.buildCondition(statement.having) : undefined,
    orderBy: (statement.orderby ?? []).map(({ expr, type }) => ({
      expression: builder.buildExpression(expr),
      isDescending: type?.toUpperCase() === 'DESC',
    })),
    offset,
    limit,
  };
}

function parseStatements(sql: string, preprocessed: string): ParserStatement[] {
  try {
    return [new Parser().astify(preprocessed)].flat(2).filter(Boolean) as unknown as ParserStatement[];
  } catch (error) {
    const { location, message } = error as Error & { location?: { start: { offset: number } } };
    if (!location) throw sqlError('sql.unparsable', { detail: message });
    const { offset } = location.start;
    const near = sql
      .slice(offset, offset + MAX_QUOTED_LENGTH)
      .trim()
      .toWellFormed();
    throw sqlError('sql.syntax', { ...positionOf(sql, offset), near });
  }
}

/** Accepts both `LIMIT offset, count` and `LIMIT count OFFSET offset`. */
function parseLimit(clause: ParserStatement['limit']): Pick<Select, 'offset' | 'limit'> {
  const [first, second] = (clause?.value ?? []).map(toCount);
  return clause?.seperator === ','
    ? { offset: first ?? 0, limit: second }
    : { offset: second ?? 0, limit: first };
}

function toCount({ value }: ParserNode): number {
  if (!/^\d+$/.test(String(value))) throw sqlError('sql.badLimit', {});
  return Number(value);
}
