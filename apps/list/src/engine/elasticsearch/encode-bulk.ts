import type { Dictionary } from '@huojia/search/text';
import { pick } from 'es-toolkit';
import type { IndexEntry } from '../index-store';
import { toDocument } from './to-document';

export interface BulkInput {
  entries: readonly IndexEntry[];
  version: number;
  dictionaryVersion: number;
  /** For an index of an older schema, the only fields to write. */
  fields?: readonly string[];
}

export const versionedWrite = (id: number, version: number): string =>
  JSON.stringify({ index: { _id: String(id), version, version_type: 'external' } });

/** Returns the body of a bulk request that replaces the entries' documents. */
export function encodeBulk(
  { entries, version, dictionaryVersion, fields }: BulkInput,
  dictionary: Dictionary,
): Buffer {
  // Each document is encoded at once, so that its many small objects and strings are garbage collected cheaply.
  return Buffer.concat(
    entries.map((entry) => {
      const document = toDocument(entry, { dictionary, version: dictionaryVersion });
      const json = JSON.stringify(fields ? pick(document, fields) : document);
      return Buffer.from(`${versionedWrite(entry.id, version)}\n${json}\n`);
    }),
  );
}
