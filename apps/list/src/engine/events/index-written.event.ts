import type { SkuId } from '@huojia/contracts';
import type { IndexedGoods } from '../indexed-goods';

/** Emitted in every instance with an `IndexWrite`, once that write is searchable. */
export const INDEX_WRITTEN = 'index.written';

/** Emitted when this instance may have missed writes. The payload is the highest version given up on, or 0. */
export const INDEX_WRITES_MISSED = 'index.writes-missed';

/** The longest that a result cache may serve a stale result after a write. The indexer relies on this limit. */
export const MAX_STALENESS_MS = 1000;

/** Goods that stayed on sale, and of which only the `VOLATILE_KEYS`, such as the price or the stock, changed. */
export interface NumberChange {
  before: IndexedGoods;
  after: IndexedGoods;
}

/** Any other change. It has the goods as they were and as they are, or only one of those if they came or went. */
export interface Rewrite {
  versions: IndexedGoods[];
}

export type GoodsChange = NumberChange | Rewrite;

export const isRewrite = (change: GoodsChange): change is Rewrite => 'versions' in change;

/** What was written under one external version. */
export interface IndexWrite {
  version: number;
  /** Versions are not consecutive, so this link is what lets a reader notice a gap. */
  previousVersion: number;
  /** Absent when anything may have changed. */
  changes?: GoodsChange[];
  /** The SKUs that were read to find `changes`, and the version up to which all writes had finished before that read. */
  compared?: { skuIds: readonly SkuId[]; readAfter: number };
  /** Whether the results that it invalidates may still be served until they are `MAX_STALENESS_MS` old. */
  canWait?: boolean;
}

/**
 * In Redis the versions are named `ticket` and `previousTicket`, which instances of every release read. Changes with a
 * rewrite among them are named `rewrites`, so that an instance of 0.1.0 takes it that anything may have changed.
 */
type Payload = Omit<IndexWrite, 'version' | 'previousVersion'> & {
  ticket: number;
  previousTicket: number;
  rewrites?: GoodsChange[];
};

export function serialiseWrite({ version, previousVersion, changes, ...rest }: IndexWrite): string {
  const named = changes?.some(isRewrite) ? { rewrites: changes } : { changes };
  return JSON.stringify({
    ticket: version,
    previousTicket: previousVersion,
    ...named,
    ...rest,
  } satisfies Payload);
}

export function parseWrite(json: string): IndexWrite {
  const { ticket, previousTicket, rewrites, ...rest } = JSON.parse(json) as Payload;
  return {
    version: ticket,
    previousVersion: previousTicket,
    ...(rewrites && { changes: rewrites }),
    ...rest,
  };
}
