import type { SkuId } from '@huojia/contracts';
import { checksumOf, type IndexDocument, type Segment } from '@huojia/search/redis-index';
import { analyseGoods, type TextField } from '@huojia/search/text';
import { isEqual, mapValues, union, uniq } from 'es-toolkit';
import { skuIdOf, type IndexEntry, type StoredEntry, type VersionedDictionary } from '../index-store';
import { standingOf, textOf, type IndexedGoods } from '../indexed-goods';

/** In these a term's count and the field's length matter. The others only hold a term or not. */
export const RANKED_FIELDS: readonly string[] = [
  'titleUnits',
  'titlePairs',
  'titleWords',
  'sounds',
] satisfies TextField[];

export interface OnSale {
  id: SkuId;
  revision: number;
  goods: IndexedGoods;
  dictionaryVersion: number;
  standing: number;
  createTime: number;
  /** The index keeps no positions, so phrases are looked for here. */
  runs: string;
}

export type Stored = OnSale | (Pick<OnSale, 'id' | 'revision'> & { goods?: undefined });

export const writeRun = (terms: readonly string[]): string => ` ${terms.join(' ')} `;

export function toDocument(
  { id, revision, goods }: IndexEntry,
  { dictionary, version }: VersionedDictionary,
): IndexDocument & { stored: Stored } {
  if (!goods) return { id: String(id), terms: {}, stored: { id, revision } };
  const { runs, ...fields } = analyseGoods(textOf(goods), dictionary);
  return {
    id: String(id),
    terms: mapValues(fields, (terms, field) => (RANKED_FIELDS.includes(field) ? terms : uniq(terms))),
    stored: {
      id,
      revision,
      goods,
      dictionaryVersion: version,
      standing: standingOf(goods),
      createTime: Date.parse(goods.createTime),
      runs: runs.map(writeRun).join('|'),
    },
  };
}

export function toStoredEntry(segment: Segment, number: number): StoredEntry {
  const [key, found] = segment.record(number);
  const stored = (found ?? {}) as Partial<OnSale>;
  return {
    key,
    id: skuIdOf(key, stored.id),
    isLive: stored.goods !== undefined,
    spuId: stored.goods?.spuId,
    hotScore: Number(stored.goods?.hotScore),
    differences(entry, dictionary) {
      // An older dictionary is no fault where it gives the same terms.
      const wanted = toDocument(entry, { dictionary, version: Number(stored.dictionaryVersion) });
      return [
        ...union(Object.keys(wanted.stored), Object.keys(stored)).filter(
          (name) => !isEqual(Reflect.get(wanted.stored, name), Reflect.get(stored, name)),
        ),
        ...Object.entries(wanted.terms)
          .filter(([field, terms]) => checksumOf(terms) !== segment.checksum(field, number))
          .map(([field]) => field),
      ];
    },
  };
}
