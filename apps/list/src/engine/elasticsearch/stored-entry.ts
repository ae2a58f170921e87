import type { Dictionary } from '@huojia/search/text';
import { isEqual, union } from 'es-toolkit';
import { skuIdOf, type DocumentComparison, type StoredEntry } from '../index-store';
import { toDocument } from './to-document';

export type StoredDocument = Partial<Record<string, unknown>>;

/** Wraps a document for the audit. It assumes nothing about the document, which anyone may have written. */
export function toStoredEntry({
  _id: key = '',
  _source: stored = {},
}: {
  _id?: string;
  _source?: StoredDocument;
}): StoredEntry {
  return {
    key,
    id: skuIdOf(key, stored['id']),
    // The engine reads the text "true" as true.
    isLive: [stored['onSale']].flat().map(String).includes('true'),
    spuId: Number(stored['spuId']) || undefined,
    hotScore: Number(stored['hotScore']),
    serialise: () => JSON.stringify(stored),
  };
}

export function diffDocument({ stored: json, entry }: DocumentComparison, dictionary: Dictionary): string[] {
  const stored = JSON.parse(json) as StoredDocument;
  // An older dictionary version is not a difference as long as it produces the same terms.
  const expected: StoredDocument = toDocument(entry, {
    dictionary,
    version: Number(stored['dictionaryVersion']),
  });
  if (JSON.stringify(expected) === json) return [];
  return union(Object.keys(expected), Object.keys(stored)).filter(
    (field) => !isEqual(expected[field], stored[field]),
  );
}
