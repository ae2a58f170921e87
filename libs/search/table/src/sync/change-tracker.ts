import { problem } from '@huojia/messages';
import { quoteName, type SourceTable } from '../source/source-table';
import { TableError } from '../table-error';

const MICROSECONDS_PER_SECOND = 1_000_000;

/** How far a table's changes had got when a run began. Times are in microseconds. It is stored in index metadata. */
export interface Watermark {
  /**
   * The highest value of the `--since` column. The server's clock is not used, because it may be ahead of a replica's
   * rows, or of the times that a writer in another zone stores.
   */
  latest: number;
  /** The time on the server's clock since which `latest` has been the highest value. */
  since: number;
  /** True once the overlap has passed after `since`, so that no transaction with an earlier time can still commit. */
  isSettled: boolean;
}

/** Detects changed rows by the `--since` column, which holds the time of each row's last update. */
export class ChangeTracker {
  readonly columnName: string;
  private readonly isTimestamp: boolean;
  private readonly isSetByServer: boolean;
  /** How far to look back for transactions that commit late, in microseconds. */
  private readonly overlap: number;

  constructor(
    private readonly source: SourceTable,
    column: string,
    overlapSeconds: number,
  ) {
    const { name, type, extra } = source.getColumn(column);
    if (type !== 'timestamp' && type !== 'datetime')
      throw new TableError(problem('tableIndex.badSource', { kind: 'sinceType', column: name, type }));
    this.columnName = name;
    this.isTimestamp = type === 'timestamp';
    this.isSetByServer = this.isTimestamp && /on update/i.test(extra);
    // One second is added, because the column may hold only whole seconds.
    this.overlap = (overlapSeconds + 1) * MICROSECONDS_PER_SECOND;
  }

  async readWatermark(previous?: Watermark): Promise<Watermark> {
    const values = await this.source.aggregate([
      `MAX(${this.toMicroseconds(quoteName(this.columnName))})`,
      this.toMicroseconds('NOW(6)'),
    ]);
    const [highest = 0, now = 0] = values.map(Number);
    // A row that is dated in the future would otherwise hide every change until that date.
    const latest = Math.min(highest, now);
    // A time that the application wrote is on another clock, so its age is counted from when it was first seen.
    const firstSeen = latest === previous?.latest ? previous.since : now;
    const since = this.isSetByServer ? latest : firstSeen;
    return { latest, since, isSettled: now - since > this.overlap };
  }

  /** Returns a SQL condition for the rows that may have changed after the watermark. */
  changedAfter({ latest, isSettled }: Watermark): string {
    const earliest = isSettled ? latest + 1 : latest - this.overlap;
    return `${this.toMicroseconds(quoteName(this.columnName))} >= ${earliest}`;
  }

  /** A TIMESTAMP is compared by its epoch value, which does not repeat an hour when the clocks go back. */
  private toMicroseconds(expression: string): string {
    return this.isTimestamp
      ? `UNIX_TIMESTAMP(${expression}) * ${MICROSECONDS_PER_SECOND}`
      : `TIMESTAMPDIFF(MICROSECOND, '1970-01-01', ${expression})`;
  }
}
