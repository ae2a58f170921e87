import { isEqual, union } from 'es-toolkit';
import { skuIdOf, type StoredEntry } from '../index-store';
import { toDocument } from './to-document';

export type StoredDocument = Partial<Record<string, unknown>>;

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
    differences(entry, dictionary) {
      // An older dictionary is no fault where it gives the same terms.
      const wanted: StoredDocument = toDocument(entry, {
        dictionary,
        version: Number(stored['dictionaryVersion']),
      });
      if (JSON.stringify(wanted) === JSON.stringify(stored)) return [];
      return union(Object.keys(wanted), Object.keys(stored)).filter(
        (field) => !isEqual(wanted[field], stored[field]),
      );
    },
  };
}
