import type { IndexWrite } from './index-write';

/** Writes and their SKUs together. It bounds the memory, and the time that checking one answer can take. */
const MAX_KEPT = 3000;

export type Heard = Pick<IndexWrite, 'changes' | 'canWait'>;

interface Kept {
  heard: Heard;
  write?: IndexWrite;
}

const sizeOf = ({ write }: Kept): number => 1 + (write?.compared?.skuIds.length ?? 0);

/** The latest writes, in the order that this copy heard of them. */
export class HeardWrites {
  /** How many there have been. */
  count = 0;
  private readonly kept: Kept[] = [];
  private size = 0;
  private forgottenTicket = 0;

  add(write: IndexWrite): void {
    const changes = this.mayHaveRaced(write) ? undefined : write.changes;
    this.keep({ heard: { changes, canWait: write.canWait }, write });
  }

  /** Anything may have changed, under tickets up to this one. */
  addUnknown(ticket = 0): void {
    this.forgottenTicket = Math.max(this.forgottenTicket, ticket);
    this.keep({ heard: {} });
  }

  /** Those that came after the first `count`. */
  since(count: number): Heard[] {
    const from = this.kept.length - (this.count - count);
    return from < 0 ? [{}] : this.kept.slice(from).map(({ heard }) => heard);
  }

  /** Another write of the same goods, between this one's read and its write, leaves its `before` untrue. */
  private mayHaveRaced({ ticket, compared }: IndexWrite): boolean {
    if (!compared) return false;
    const { skuIds, readAfter } = compared;
    const overlaps = (other: IndexWrite): boolean =>
      other.ticket > readAfter &&
      other.ticket < ticket &&
      (!other.changes || (other.compared?.skuIds.some((id) => skuIds.includes(id)) ?? false));
    return readAfter < this.forgottenTicket || this.kept.some(({ write }) => write && overlaps(write));
  }

  private keep(kept: Kept): void {
    this.kept.push(kept);
    this.count += 1;
    this.size += sizeOf(kept);
    for (let oldest; this.size > MAX_KEPT && (oldest = this.kept.shift());) {
      this.size -= sizeOf(oldest);
      this.forgottenTicket = Math.max(this.forgottenTicket, oldest.write?.ticket ?? 0);
    }
  }
}
