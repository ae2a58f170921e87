import type { Database, Sql } from '@huojia/platform/mysql';
import type { FindOptionsWhere, ObjectLiteral, ObjectType, QueryDeepPartialEntity } from 'typeorm';
import type { BatchOutcome, Outbox, Send } from './outbox';

interface TableOutboxOptions<Row extends ObjectLiteral> {
  /** It must have a primary key of one column, in whose order the rows are sent. */
  entity: ObjectType<Row>;
  /** Selects the rows that wait. */
  where: FindOptionsWhere<Row>;
  /** What to set in a row that has been sent. By default the row is deleted. */
  markSent?: QueryDeepPartialEntity<Row>;
  /**
   * By default rows are locked while they are sent, and other instances skip them. Without locks two instances may send
   * the same row, but nothing waits for the row, and an empty batch proves that every row has been sent.
   */
  locksRows?: boolean;
}

/** An outbox in a MySQL table. `send` gets the transaction that has locked the rows, unless `locksRows` is false. */
export class TableOutbox<Row extends ObjectLiteral> implements Outbox<Row, Sql> {
  constructor(
    private readonly database: Database,
    private readonly options: TableOutboxOptions<Row>,
  ) {}

  sendBatch(limit: number, send: Send<Row, Sql>): Promise<BatchOutcome> {
    const work = async (sql: Sql): Promise<BatchOutcome> => {
      const rows = await this.findOldest(sql, limit);
      if (rows.length === 0) return { sent: 0, hasMore: false };
      const outcome = await send(rows, sql);
      const unsent = new Set(outcome?.unsent);
      const sent = rows.filter((row) => !unsent.has(row));
      if (sent.length > 0) await this.remove(sql, sent);
      return { sent: sent.length, hasMore: sent.length === limit || outcome?.madeProgress === true };
    };
    return this.options.locksRows === false ? work(this.database) : this.database.transaction(work);
  }

  /** Reads from the lowest id each time. A cursor would skip rows, because ids are not assigned in commit order. */
  private findOldest(sql: Sql, limit: number): Promise<Row[]> {
    const { entity, where, locksRows = true } = this.options;
    const repository = sql.repository(entity);
    const query = repository.createQueryBuilder('message').where(where).limit(limit);
    for (const { propertyPath } of repository.metadata.primaryColumns)
      query.addOrderBy(`message.${propertyPath}`);
    if (locksRows) query.setLock('pessimistic_write').setOnLocked('skip_locked');
    return query.getMany();
  }

  private async remove(sql: Sql, rows: readonly Row[]): Promise<void> {
    const { entity, where, markSent } = this.options;
    const repository = sql.repository(entity);
    const ids = rows.map((row): unknown => repository.getId(row));
    if (markSent) {
      // `where` is checked again, because a row that was not locked may have moved on to a later state meanwhile.
      await repository.createQueryBuilder().update().set(markSent).whereInIds(ids).andWhere(where).execute();
      return;
    }
    // Without ORDER BY and LIMIT, MariaDB scans a small table, even with an index hint. The scan would wait for the rows
    // that another relay has locked, and this batch would be rolled back and sent again.
    const { tableName, primaryColumns } = repository.metadata;
    const key = primaryColumns[0]?.databaseName;
    await sql.execute('DELETE FROM ?? WHERE ?? IN (?) ORDER BY ?? LIMIT ?', [
      tableName,
      key,
      ids,
      key,
      ids.length,
    ]);
  }
}
