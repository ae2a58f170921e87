import type { IndexWrite } from '../../engine/events/index-written.event';

/** The most writes plus compared SKUs in the log. It bounds the memory, and the time to check one cached result. */
const MAX_SIZE = 3000;

/** What a write means for cached results. Without `changes`, it may have changed anything. */
type WriteEffect = Pick<IndexWrite, 'changes' | 'canWait'>;

interface LogEntry {
  effect: WriteEffect;
  /** Absent for writes that were missed. */
  write?: IndexWrite;
}

const sizeOf = ({ write }: LogEntry): number => 1 + (write?.compared?.skuIds.length ?? 0);

/** A bounded log of the latest writes to the index, in the order in which this instance received them. */
export class RecentWrites {
  /** How many entries have ever been added. */
  position = 0;
  private readonly entries: LogEntry[] = [];
  private size = 0;
  /** Writes up to this version may be absent from the log, because they were missed or evicted. */
  private unknownUpTo = 0;

  add(write: IndexWrite): void {
    const changes = this.mayHaveRaced(write) ? undefined : write.changes;
    this.append({ effect: { changes, canWait: write.canWait }, write });
  }

  /** Records that anything may have changed, under versions up to this one. */
  addUnknown(upToVersion: number): void {
    this.unknownUpTo = Math.max(this.unknownUpTo, upToVersion);
    this.append({ effect: {} });
  }

  /** Returns the effects of the writes after a position. If some of those were evicted, anything may have changed. */
  since(position: number): WriteEffect[] {
    const start = this.entries.length - (this.position - position);
    return start < 0 ? [{}] : this.entries.slice(start).map(({ effect }) => effect);
  }

  /** If another write changed the same goods between this one's read and its write, its `before` values are wrong. */
  private mayHaveRaced({ version, compared }: IndexWrite): boolean {
    if (!compared) return false;
    const { skuIds, readAfter } = compared;
    const overlaps = (other: IndexWrite): boolean =>
      other.version > readAfter &&
      other.version < version &&
      (!other.changes || (other.compared?.skuIds.some((id) => skuIds.includes(id)) ?? false));
    return readAfter < this.unknownUpTo || this.entries.some(({ write }) => write && overlaps(write));
  }

  private append(entry: LogEntry): void {
    this.entries.push(entry);
    this.position += 1;
    this.size += sizeOf(entry);
    while (this.size > MAX_SIZE) {
      const oldest = this.entries.shift() as LogEntry;
      this.size -= sizeOf(oldest);
      this.unknownUpTo = Math.max(this.unknownUpTo, oldest.write?.version ?? 0);
    }
  }
}
