import { cellsOf, ExportStamp } from '@huojia/contracts';
import type { RowIdentity } from '../rows/read-row';
import { Tally, type KeySet } from './tally';

export type VisitStampedRows = (
  visit: (stamp: string | undefined, identity: RowIdentity, line: number) => void,
) => Promise<void>;

/** A row that is copied to make a new SKU takes its stamp along. This finds which of such rows is the original. */
export class StampCensus {
  private readonly subjects = new Tally();
  private repeated?: KeySet;
  private readonly originals: ({ line: number; edits: number } | undefined)[] = [];

  add(stamp: string | undefined): void {
    this.subjects.add(stamp && ExportStamp.subjectKeyOf(stamp));
  }

  /** Reads the rows again only if some stamp repeats. */
  async findOriginals(visitRows: VisitStampedRows): Promise<void> {
    const repeated = this.subjects.moreThan(1);
    this.repeated = repeated;
    if (repeated.size === 0) return;
    await visitRows((text = '', identity, line) => {
      const place = repeated.placeOf(ExportStamp.subjectKeyOf(text));
      const stamp = place === undefined ? undefined : ExportStamp.read(text);
      if (place === undefined || !stamp) return;
      const edited = [...cellsOf(identity)].filter(([column, cell]) => !stamp.had(column, cell));
      // Where several rows differ from the export, only a code can say that one is still the same SKU.
      const keepsCode = identity.sku !== undefined && stamp.had('sku', identity.sku);
      if (edited.length > 0 && !keepsCode) return;
      const edits = edited.length + Number(!stamp.had('sku', identity.sku ?? ''));
      if (edits < (this.originals[place]?.edits ?? Infinity)) this.originals[place] = { line, edits };
    });
  }

  isCopy(stamp: string | undefined, line: number): boolean {
    const place = this.repeated?.placeOf(stamp && ExportStamp.subjectKeyOf(stamp));
    return place !== undefined && this.originals[place]?.line !== line;
  }
}
