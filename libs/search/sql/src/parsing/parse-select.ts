import { Parser } from 'node-sql-parser/build/mysql';
import { SqlError, unsupported } from '../sql-error';
import { mask, syntaxError } from './mask';
import { TreeReader, type TreeNode } from './read-tree';
import type { Select } from './select';

/** As the parser gives it. Its own types leave much of this out. */
interface Statement {
  distinct?: string | null;
  columns: { expr: TreeNode; as?: string | null }[];
  from?: { db?: string | null; table?: string; as?: string | null }[] | null;
  where?: TreeNode | null;
  groupby?: { columns?: TreeNode[] | null } | null;
  having?: TreeNode | null;
  orderby?: { expr: TreeNode; type?: string | null }[] | null;
  limit?: { seperator: string; value: TreeNode[] } | null;
  into?: { position?: string | null };
  locking_read?: string | null;
}

export function parseSelect(sql: string): Select {
  const { text, unmask } = mask(sql);
  const [statement] = parse(sql, text);
  if (!statement) throw new SqlError('The query is empty');

  if (statement.into?.position) throw unsupported('INTO', 'A query only reads');
  if (statement.locking_read) throw unsupported('A locking read');
  const [from, ...joined] = statement.from ?? [];
  if (joined.length > 0) throw unsupported('A join');
  if (!from?.table || from.db) throw new SqlError('FROM must name one table');

  const reader = new TreeReader(unmask);
  const [first, second] = (statement.limit?.value ?? []).map(toCount);
  const [offset, limit] = statement.limit?.seperator === ',' ? [first, second] : [second, first];
  return {
    table: from.table,
    tableAlias: from.as ?? undefined,
    isDistinct: Boolean(statement.distinct),
    columns: statement.columns.map(({ expr, as }) => ({
      expression: reader.expression(expr),
      alias: as ? (as.length === 1 && text.includes(`'${as}'`) && unmask(as).text) || as : undefined,
    })),
    where: statement.where ? reader.condition(statement.where) : undefined,
    groupBy: (statement.groupby?.columns ?? []).map((node) => reader.expression(node)),
    having: statement.having ? reader.condition(statement.having) : undefined,
    orderBy: (statement.orderby ?? []).map(({ expr, type }) => ({
      expression: reader.expression(expr),
      isDescending: type?.toUpperCase() === 'DESC',
    })),
    offset: offset ?? 0,
    limit,
  };
}

function parse(sql: string, masked: string): Statement[] {
  try {
    return [new Parser().astify(masked)].flat(2).filter(Boolean) as unknown as Statement[];
  } catch (error) {
    const { location, message } = error as Error & { location?: { start: { offset: number } } };
    throw location ? syntaxError(sql, location.start.offset) : new SqlError(`Syntax error: ${message}`);
  }
}

function toCount({ value }: TreeNode): number {
  if (!/^\d+$/.test(String(value))) throw new SqlError('LIMIT and OFFSET take whole numbers, from 0');
  return Number(value);
}
