import type { ImportBatch, RejectedRow } from '@huojia/contracts';
import type { CatalogueEntry } from '../open-catalogue';

const ROWS_PER_BATCH = 500;
/** The services take bodies of up to 1 MB. */
const BYTES_PER_BATCH = 1_000_000;

const encoder = new TextEncoder();
const bytesIn = (text: string): number => encoder.encode(text).length;

export interface Batch {
  /** The request's body, or undefined when no row is left to send. */
  json: string | undefined;
  /** Rows that never leave this side. */
  refused: RejectedRow[];
}

export async function* toBatches(
  entries: AsyncIterable<CatalogueEntry> | Iterable<CatalogueEntry>,
  shared: Omit<ImportBatch, 'rows'>,
): AsyncGenerator<Batch> {
  const opening = `${JSON.stringify(shared).slice(0, -1)},"rows":[`;
  const room = BYTES_PER_BATCH - bytesIn(opening);
  const rows: string[] = [];
  const refused: RejectedRow[] = [];
  let bytes = 0;
  const take = (): Batch => {
    bytes = 0;
    const json = rows.length > 0 ? `${opening}${rows.splice(0).join()}]}` : undefined;
    return { json, refused: refused.splice(0) };
  };

  for await (const entry of entries) {
    if ('reason' in entry) {
      refused.push(entry);
      continue;
    }
    const row = JSON.stringify(entry);
    const size = bytesIn(row) + 1;
    if (size > room) {
      refused.push({ line: entry.line, reason: 'is too long: a row must be under 1 MB' });
      continue;
    }
    if (rows.length === ROWS_PER_BATCH || bytes + size > room) yield take();
    rows.push(row);
    bytes += size;
  }
  yield take();
}
