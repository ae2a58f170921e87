import { toRejectedRow, type ImportBatch, type RejectedRow } from '@huojia/contracts';
import { problem, type Audience } from '@huojia/messages';
import type { CatalogueEntry } from '../open-catalogue';

const ROWS_PER_BATCH = 500;
/** The services accept request bodies of up to 1 MB. */
const BYTES_PER_BATCH = 1_000_000;

const encoder = new TextEncoder();
const bytesIn = (text: string): number => encoder.encode(text).length;

export interface Batch {
  /** The request's body, or undefined when no row is left to send. */
  json: string | undefined;
  /** Rows that were rejected locally, and are not sent. */
  refused: RejectedRow[];
}

/** Groups rows into request bodies that respect both the row limit and the size limit. */
export async function* toBatches(
  entries: AsyncIterable<CatalogueEntry> | Iterable<CatalogueEntry>,
  shared: Omit<ImportBatch, 'rows'>,
  audience: Audience = {},
): AsyncGenerator<Batch> {
  const jsonPrefix = `${JSON.stringify(shared).slice(0, -1)},"rows":[`;
  const maxRowBytes = BYTES_PER_BATCH - bytesIn(jsonPrefix);
  const rows: string[] = [];
  const refused: RejectedRow[] = [];
  let bytes = 0;
  const flush = (): Batch => {
    bytes = 0;
    const json = rows.length > 0 ? `${jsonPrefix}${rows.splice(0).join()}]}` : undefined;
    return { json, refused: refused.splice(0) };
  };

  for await (const entry of entries) {
    if ('reason' in entry) {
      refused.push(entry);
      continue;
    }
    const row = JSON.stringify(entry);
    const size = bytesIn(row) + 1;
    if (size > maxRowBytes) {
      refused.push(toRejectedRow(entry.line, [problem('row.tooLong', {})], audience));
      continue;
    }
    if (rows.length === ROWS_PER_BATCH || bytes + size > maxRowBytes) yield flush();
    rows.push(row);
    bytes += size;
  }
  yield flush();
}
