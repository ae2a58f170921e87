import { quoted, type SourceTable } from './source-table';
import { TableError } from './table-error';

const MICROSECONDS = 1_000_000;

/** How far a table's changes had got when a run began. Times are in microseconds. */
export interface Mark {
  /** The column's latest value. The server's clock would be ahead on a replica, or of a program in another zone. */
  latest: number;
  /** On the server's clock, the moment from which that has been the latest. */
  since: number;
  /** No transaction with a time up to it could still be open. */
  isSettled: boolean;
}

/** The column that says when each row last changed. */
export class ChangeTimes {
  readonly name: string;
  private readonly isStampedByServer: boolean;
  private readonly inMicroseconds: (time: string) => string;

  constructor(
    private readonly source: SourceTable,
    column: string,
    private readonly overlapSeconds: number,
  ) {
    const { name, type, extra } = source.column(column);
    if (type !== 'timestamp' && type !== 'datetime')
      throw new TableError(`--since needs a TIMESTAMP or DATETIME column, and ${name} is ${type}.`);
    this.name = name;
    this.isStampedByServer = type === 'timestamp' && /on update/i.test(extra);
    // A TIMESTAMP's own count does not repeat an hour when the clocks go back.
    this.inMicroseconds = (time) =>
      type === 'timestamp'
        ? `UNIX_TIMESTAMP(${time}) * ${MICROSECONDS}`
        : `TIMESTAMPDIFF(MICROSECOND, '1970-01-01', ${time})`;
  }

  async mark(before?: Mark): Promise<Mark> {
    const found = await this.source.summarise([
      `MAX(${this.inMicroseconds(quoted(this.name))})`,
      this.inMicroseconds('NOW(6)'),
    ]);
    const [highest = 0, now = 0] = found.map(Number);
    // A row dated in the future would hide every change until then.
    const latest = Math.min(highest, now);
    const since = this.isStampedByServer ? latest : latest === before?.latest ? before.since : now;
    // A second more, since the column may hold whole ones.
    return { latest, since, isSettled: now - since > (this.overlapSeconds + 1) * MICROSECONDS };
  }

  /** As a condition in SQL. */
  changedAfter({ latest, isSettled }: Mark): string {
    const from = isSettled ? latest + 1 : latest - (this.overlapSeconds + 1) * MICROSECONDS;
    return `${this.inMicroseconds(quoted(this.name))} >= ${from}`;
  }
}
