import { PAGE_ID_BYTES } from './result-page';

const MINUTE_MS = 60_000;
/** Three bytes of minutes last 31 years. */
const MINUTE_BYTES = 3;
const EPOCH = Date.UTC(2026, 0);

export const SEARCH_REF_BYTES = PAGE_ID_BYTES + MINUTE_BYTES;

/** One search, as a query id and a visitor's row hold it. */
export interface SearchRef {
  pageId: number;
  /** It is stored rounded down to the minute. */
  time: number;
}

export function writeSearchRef(bytes: Buffer, offset: number, { pageId, time }: SearchRef): void {
  bytes.writeUIntBE(pageId, offset, PAGE_ID_BYTES);
  const minutes = Math.floor(Math.max(0, time - EPOCH) / MINUTE_MS);
  bytes.writeUIntBE(minutes, offset + PAGE_ID_BYTES, MINUTE_BYTES);
}

export function readSearchRef(bytes: Buffer, offset: number): SearchRef {
  return {
    pageId: bytes.readUIntBE(offset, PAGE_ID_BYTES),
    time: EPOCH + MINUTE_MS * bytes.readUIntBE(offset + PAGE_ID_BYTES, MINUTE_BYTES),
  };
}
