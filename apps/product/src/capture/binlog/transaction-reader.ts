import type { AnyBinlogEvent, BinlogEventByName } from '@vlasky/zongji';
import { Dirty } from '../dirty';

export interface Committed {
  dirty: Dirty;
  /** The time of our own heartbeat, when the transaction is one. */
  beat?: number;
}

type RowsEvent = BinlogEventByName<'writerows' | 'updaterows' | 'deleterows'>;

/** Turns the events of the log into what each committed transaction made dirty. */
export class TransactionReader {
  private dirty = new Dirty();
  private beat?: number;
  private hasOutboxRow = false;
  /** XA transactions log their rows when prepared, and show them only when committed. */
  private prepared = new Dirty();
  private preparedCount = 0;

  constructor(private readonly databaseName: string) {}

  /** Gives the transaction that the event ends, if it ends one. */
  read(event: AnyBinlogEvent): Committed | undefined {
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
        this.prepared.addAll(this.dirty);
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
    else if (table === 'capture_state') this.beat = Number(rows.at(-1)?.['beat']);
    else for (const row of rows) this.dirty.addRow(table, row);
  }

  private readStatement({ schema, query }: BinlogEventByName<'query'>): Committed | undefined {
    if (/^XA (COMMIT|ROLLBACK)/.test(query)) {
      // With none outstanding, it was prepared before this reader began, and its rows are unknown.
      if (this.preparedCount === 0) this.dirty.everything = true;
      this.dirty.addAll(this.prepared);
      this.preparedCount = Math.max(0, this.preparedCount - 1);
      if (this.preparedCount === 0) this.prepared = new Dirty();
      return this.commit();
    }
    if (query === 'COMMIT') return this.commit();
    // It is reported with the next commit, which the heartbeat makes within a second.
    if (schema === this.databaseName || query.includes(this.databaseName)) this.dirty.addStatement(query);
    return undefined;
  }

  private commit(): Committed {
    // A change through the API has told of itself, by its outbox or sweep row.
    const told = this.hasOutboxRow && !this.dirty.everything;
    const committed = { dirty: told ? new Dirty() : this.dirty, beat: this.beat };
    this.dirty = new Dirty();
    this.beat = undefined;
    this.hasOutboxRow = false;
    return committed;
  }
}
