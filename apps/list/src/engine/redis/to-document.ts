import type { SkuId } from '@huojia/contracts';
import {
  checksumOf,
  SegmentBuilder,
  type EncodedSegment,
  type IndexDocument,
  type Segment,
} from '@huojia/search/redis-index';
import { analyseGoods, type Dictionary, type TextField } from '@huojia/search/text';
import { isEqual, mapValues, union, uniq } from 'es-toolkit';
import {
  skuIdOf,
  type DocumentComparison,
  type IndexEntry,
  type StoredEntry,
  type VersionedDictionary,
} from '../index-store';
import { searchableTextOf, staticBoostOf, type IndexedGoods } from '../indexed-goods';

/**
 * Term frequency and field length count toward the score in these fields. The others only record that a term occurs.
 */
export const SCORED_FIELDS: readonly string[] = [
  'titleUnits',
  'titlePairs',
  'titleWords',
  'sounds',
] satisfies TextField[];

/** The stored fields of a SKU that is on sale. */
export interface GoodsFields {
  id: SkuId;
  revision: number;
  goods: IndexedGoods;
  dictionaryVersion: number;
  /** The static boost. */
  standing: number;
  createTime: number;
  /** The tokens in their order. The index stores no positions, so phrases are checked against this text. */
  runs: string;
}

/** A document without goods is a tombstone. */
export type StoredFields = GoodsFields | (Pick<GoodsFields, 'id' | 'revision'> & { goods?: undefined });

export const encodeRun = (terms: readonly string[]): string => ` ${terms.join(' ')} `;

export function toDocument(
  { id, revision, goods }: IndexEntry,
  { dictionary, version }: VersionedDictionary,
): IndexDocument & { stored: StoredFields } {
  if (!goods) return { id: String(id), terms: {}, stored: { id, revision } };
  const { runs, ...fields } = analyseGoods(searchableTextOf(goods), dictionary);
  return {
    id: String(id),
    terms: mapValues(fields, (terms, field) => (SCORED_FIELDS.includes(field) ? terms : uniq(terms))),
    stored: {
      id,
      revision,
      goods,
      dictionaryVersion: version,
      standing: staticBoostOf(goods),
      createTime: Date.parse(goods.createTime),
      runs: runs.map(encodeRun).join('|'),
    },
  };
}

export function buildSegment(
  entries: readonly IndexEntry[],
  dictionary: VersionedDictionary,
): EncodedSegment {
  const builder = new SegmentBuilder();
  for (const entry of entries) builder.add(toDocument(entry, dictionary));
  return builder.build();
}

/** What the audit compares: the stored fields, and a checksum of the terms that each field really has in the index. */
interface AuditedDocument {
  stored: Partial<GoodsFields>;
  checksums: Partial<Record<string, number>>;
}

export function toStoredEntry(segment: Segment, doc: number): StoredEntry {
  const [key, found] = segment.record(doc);
  const stored = (found ?? {}) as Partial<GoodsFields>;
  return {
    key,
    id: skuIdOf(key, stored.id),
    isLive: stored.goods !== undefined,
    spuId: stored.goods?.spuId,
    hotScore: Number(stored.goods?.hotScore),
    serialise() {
      const checksums = segment.header.fields.map(({ name }) => [name, segment.checksum(name, doc)] as const);
      return JSON.stringify({ stored, checksums: Object.fromEntries(checksums) } satisfies AuditedDocument);
    },
  };
}

export function diffDocument({ stored: json, entry }: DocumentComparison, dictionary: Dictionary): string[] {
  const { stored, checksums } = JSON.parse(json) as AuditedDocument;
  // An older dictionary version is not a difference as long as it produces the same terms.
  const expected = toDocument(entry, { dictionary, version: Number(stored.dictionaryVersion) });
  return [
    ...union(Object.keys(expected.stored), Object.keys(stored)).filter(
      (name) => !isEqual(Reflect.get(expected.stored, name), Reflect.get(stored, name)),
    ),
    ...Object.entries(expected.terms)
      .filter(([field, terms]) => checksumOf(terms) !== (checksums[field] ?? 0))
      .map(([field]) => field),
  ];
}
