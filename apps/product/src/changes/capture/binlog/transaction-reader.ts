import type { AnyBinlogEvent, BinlogEventByName } from '@vlasky/zongji';
import { ChangeSet } from '../../change-set';

interface CommittedTransaction {
  changes: ChangeSet;
  /** The time of our own heartbeat, when the transaction is one. */
  heartbeat?: number;
}

type RowsEvent = BinlogEventByName<'writerows' | 'updaterows' | 'deleterows'>;

/** Groups binlog events into transactions, and returns the change set of each when it commits. */
export class TransactionReader {
  private changes = new ChangeSet();
  private heartbeat?: number;
  private hasOutboxRow = false;
  /** XA transactions log their rows when prepared, but the rows become visible only on commit. */
  private prepared = new ChangeSet();
  private preparedCount = 0;

  constructor(private readonly databaseName: string) {}

  /** Returns the transaction that the event ends, if it ends one. */
  read(event: AnyBinlogEvent): CommittedTransaction | undefined {
    switch (event.getEventName()) {
      case 'writerows':
      case 'updaterows':
      case 'deleterows':
        this.readRows(event as RowsEvent);
        return undefined;
      case 'query':
        return this.readStatement(event as BinlogEventByName<'query'>);
      case 'xaprepare':
        if ((event as BinlogEventByName<'xaprepare'>).onePhase) return this.commit();
        this.prepared.merge(this.changes);
        this.preparedCount += 1;
        return this.commit();
      case 'xid':
        return this.commit();
      default:
        return undefined;
    }
  }

  private readRows(event: RowsEvent): void {
    const table = event.tableMap[event.tableId]?.tableName ?? '';
    const rows =
      event.getEventName() === 'updaterows'
        ? (event as BinlogEventByName<'updaterows'>).rows.flatMap(({ before, after }) => [before, after])
        : (event as BinlogEventByName<'writerows'>).rows;
    if (table === 'outbox' || table === 'sweep') this.hasOutboxRow ||= event.getEventName() === 'writerows';
    else if (table === 'capture_state') this.heartbeat = Number(rows.at(-1)?.['beat']);
    else for (const row of rows) this.changes.addRow(table, row);
  }

  private readStatement({ schema, query }: BinlogEventByName<'query'>): CommittedTransaction | undefined {
    if (/^XA (COMMIT|ROLLBACK)/.test(query)) {
      // If no prepared transaction is known, this one was prepared before the reader started, and its rows are unknown.
      if (this.preparedCount === 0) this.changes.everything = true;
      this.changes.merge(this.prepared);
      this.preparedCount = Math.max(0, this.preparedCount - 1);
      if (this.preparedCount === 0) this.prepared = new ChangeSet();
      return this.commit();
    }
    if (query === 'COMMIT') return this.commit();
    // A DDL statement is reported with the next commit, which our heartbeat provides within a second.
    if (schema === this.databaseName || query.includes(this.databaseName)) this.changes.addStatement(query);
    return undefined;
  }

  private commit(): CommittedTransaction {
    // A transaction that wrote an outbox row or a fan-out job (table `sweep`) came through the API, and publishes its
    // own events.
    const isAlreadyPublished = this.hasOutboxRow && !this.changes.everything;
    const committed = {
      changes: isAlreadyPublished ? new ChangeSet() : this.changes,
      heartbeat: this.heartbeat,
    };
    this.changes = new ChangeSet();
    this.heartbeat = undefined;
    this.hasOutboxRow = false;
    return committed;
  }
}
