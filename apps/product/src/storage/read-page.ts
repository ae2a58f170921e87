import { lenient, type Page } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';

export const pageNumber = lenient.integer(0);
export const pageSize = lenient.integer(1, 100);

/** For a column, and a keyword as its parameter. */
export const holdsKeyword = (column: string): string => `LOCATE(LOWER(?), LOWER(${column})) > 0`;

/** Newest first. gmall's admins ask for page 0 when they mean page 1. */
export async function readPage<Row>(
  sql: Sql,
  {
    columns,
    table,
    conditions,
  }: { columns: string; table: string; conditions: Readonly<Record<string, unknown>> },
  page: number,
  size: number,
): Promise<Page<Row>> {
  const given = Object.entries(conditions).filter(([, value]) => value !== undefined);
  const from = `FROM ${table} WHERE ${['TRUE', ...given.map(([condition]) => condition)].join(' AND ')}`;
  const values = given.map(([, value]) => value);
  const current = Math.max(page, 1);
  const [records, counted] = await Promise.all([
    sql.rows<Row>(`SELECT ${columns} ${from} ORDER BY id DESC LIMIT ?, ?`, [
      ...values,
      (current - 1) * size,
      size,
    ]),
    sql.first<{ total: number }>(`SELECT COUNT(*) AS total ${from}`, values),
  ]);
  const total = counted?.total ?? 0;
  return { records, total, size, current, pages: Math.ceil(total / size) };
}
