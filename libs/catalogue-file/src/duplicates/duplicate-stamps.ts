import { cellsOf, ExportStamp } from '@huojia/contracts';
import type { RowIdentity } from '../rows/read-row';
import { KeyCounter, type KeySet } from './key-counter';

export type VisitStampedRows = (
  visit: (stamp: string | undefined, identity: RowIdentity, line: number) => void,
) => Promise<void>;

/**
 * An export stamp is the cell that records which SKU or product a row was exported from, and what its cells held. When
 * a merchant copies a row to make a new SKU, the stamp is copied too. Of the rows that share a stamp, this class finds
 * the original: the one whose identifying cells have the fewest edits.
 */
export class DuplicateStamps {
  private readonly subjects = new KeyCounter();
  private repeated?: KeySet;
  private readonly originals: ({ line: number; edits: number } | undefined)[] = [];

  add(stamp: string | undefined): void {
    this.subjects.add(stamp && ExportStamp.subjectKeyOf(stamp));
  }

  /** Reads the rows again only if some stamp repeats. */
  async findOriginals(visitRows: VisitStampedRows): Promise<void> {
    const repeated = this.subjects.keysSeenMoreThan(1);
    this.repeated = repeated;
    if (repeated.size === 0) return;
    await visitRows((text = '', identity, line) => {
      const index = repeated.indexOf(ExportStamp.subjectKeyOf(text));
      const stamp = index === undefined ? undefined : ExportStamp.read(text);
      if (index === undefined || !stamp) return;
      const edited = [...cellsOf(identity)].filter(([column, cell]) => !stamp.had(column, cell));
      // An edited row can be the original only if it still has the exported code.
      const keepsCode = identity.sku !== undefined && stamp.had('sku', identity.sku);
      if (edited.length > 0 && !keepsCode) return;
      const edits = edited.length + Number(!stamp.had('sku', identity.sku ?? ''));
      if (edits < (this.originals[index]?.edits ?? Infinity)) this.originals[index] = { line, edits };
    });
  }

  isCopy(stamp: string | undefined, line: number): boolean {
    const index = this.repeated?.indexOf(stamp && ExportStamp.subjectKeyOf(stamp));
    return index !== undefined && this.originals[index]?.line !== line;
  }
}
