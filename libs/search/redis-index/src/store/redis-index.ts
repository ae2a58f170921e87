import { chunk, range } from 'es-toolkit';
import type { Cluster, Redis } from 'ioredis';
import { randomBytes } from 'node:crypto';
import type { SegmentHeader } from '../segment/format';
import { mergeSegments, type SegmentData } from '../segment/merge-segments';
import { Segment } from '../segment/segment';
import type { EncodedSegment } from '../segment/segment-builder';
import { selectSegmentsToMerge } from './merge-policy';
import { SCRIPTS } from './scripts';
import { toLiveSegment, type Snapshot } from './snapshot';

const PARTS_PER_READ = 5000;
const MAX_READ_ATTEMPTS = 10;

export class IndexNotFoundError extends Error {}
/** A segment of the snapshot has been merged away since the snapshot was taken. */
class StaleSnapshotError extends Error {}

type ScriptName = keyof typeof SCRIPTS;
type SegmentListing = [revision: string, ...segments: [id: string, header: string, tombstones: string][]];
type PartRequest = readonly [segment: Segment, parts: readonly number[]];

const newRevision = (): string => randomBytes(6).toString('base64url');

/** An inverted index in one Redis hash. Any number of processes may read, write and merge it concurrently. */
export class RedisIndex {
  private latest?: Snapshot;
  /** Concurrent calls of `loadAll` share one load of each segment (single-flight). */
  private readonly pendingLoads = new WeakMap<Segment, Promise<void>>();

  constructor(
    private readonly redis: Redis | Cluster,
    readonly key: string,
  ) {}

  async create(metadata: unknown = null): Promise<void> {
    await this.redis.hset(this.key, {
      segments: '{}',
      stamp: newRevision(),
      about: JSON.stringify(metadata),
    });
  }

  /** Returns undefined if the index does not exist. */
  async getMetadata(): Promise<unknown> {
    const json = await this.redis.hget(this.key, 'about');
    return json === null ? undefined : JSON.parse(json);
  }

  async setMetadata(metadata: unknown): Promise<void> {
    await this.runScript('setMetadata', [JSON.stringify(metadata)]);
  }

  /** Adds a segment atomically. Each document replaces the one with its id, unless that one has a higher version. */
  async write({ header, ids, parts }: EncodedSegment, version: number): Promise<void> {
    if (ids.length > 0)
      await this.mutate('write', { header: JSON.stringify(header), ids, version: String(version) }, parts);
  }

  /**
   * Removes documents, and forgets their versions. If a stale write could still arrive, write an empty document
   * instead.
   */
  async remove(ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await this.mutate('remove', { ids });
  }

  /** The version is undefined for an id that is not in the index. */
  async getVersions(ids: readonly string[]): Promise<(number | undefined)[]> {
    const locations = ids.length > 0 ? await this.redis.hmget(this.key, ...ids.map((id) => `@${id}`)) : [];
    return locations.map((location) => (location === null ? undefined : Number(location.split(' ')[2])));
  }

  /** Atomically replaces the target with this index. In a cluster, the two keys must share a hash tag. */
  async renameTo(target: RedisIndex): Promise<void> {
    await this.runScript('rename', [], target.key);
  }

  async drop(): Promise<void> {
    await this.redis.unlink(this.key);
  }

  /** Loads no parts. Segments are reused from the previous snapshot, and so keep the parts already loaded into them. */
  async snapshot(): Promise<Snapshot> {
    const previous = this.latest;
    const [revision, ...listed] = (await this.runScript('listSegments', [
      previous?.revision ?? '',
    ])) as SegmentListing;
    if (revision === previous?.revision) return previous;
    const cached = new Map(this.latest?.segments.map(({ segment }) => [segment.id, segment]));
    const segments = listed.map(([id, header, tombstones]) =>
      toLiveSegment(cached.get(id) ?? new Segment(id, JSON.parse(header) as SegmentHeader), tombstones),
    );
    this.latest = { revision, segments };
    return this.latest;
  }

  /** Retries the work with a new snapshot if a merge removes a segment that it is loading. */
  async withSnapshot<T>(work: (snapshot: Snapshot) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await work(await this.snapshot());
      } catch (error) {
        if (!(error instanceof StaleSnapshotError) || attempt === MAX_READ_ATTEMPTS) throw error;
      }
    }
  }

  /** Returns a snapshot with every part in memory. Only the segments that are new to this process are loaded. */
  loadAll(): Promise<Snapshot> {
    return this.withSnapshot(async (snapshot) => {
      for (const { segment } of snapshot.segments) {
        if (segment.parts.size === segment.header.parts) continue;
        const load =
          this.pendingLoads.get(segment) ??
          this.loadParts([[segment, segment.allParts]]).finally(() => this.pendingLoads.delete(segment));
        this.pendingLoads.set(segment, load);
        await load;
      }
      return snapshot;
    });
  }

  /** Loads the requested parts into each segment, skipping those that it already has. */
  async loadParts(requests: readonly PartRequest[]): Promise<void> {
    const missing = requests.flatMap(([segment, parts]) =>
      parts.filter((part) => !segment.parts.has(part)).map((part) => ({ segment, part })),
    );
    for (const batch of chunk(missing, PARTS_PER_READ)) {
      const fields = batch.map(({ segment, part }) => `${segment.id}:${part}`);
      const values = await this.redis.hmgetBuffer(this.key, ...fields);
      batch.forEach(({ segment, part }, index) => {
        const bytes = values[index];
        if (!bytes) throw new StaleSnapshotError(`${this.key} lacks a part of segment ${segment.id}`);
        segment.parts.set(part, bytes);
      });
    }
  }

  /** Yields the ids of the live documents, one segment at a time. */
  async *ids(): AsyncIterable<string[]> {
    for (const live of (await this.snapshot()).segments) {
      const segment = live.segment.shallowCopy();
      const docs = range(segment.header.size).filter((doc) => !live.tombstones[doc]);
      await this.loadParts([[segment, segment.partsForRecords(docs)]]);
      yield docs.map((doc) => segment.record(doc)[0]);
    }
  }

  /**
   * Runs one merge, which joins small segments and purges deleted documents. Returns false if none was due.
   * @param encode may run `mergeSegments` in another process
   */
  merge(encode = mergeSegments): Promise<boolean> {
    return this.withSnapshot(async ({ segments }) => {
      const toMerge = selectSegmentsToMerge(segments);
      if (toMerge.length === 0) return false;
      const loaded: SegmentData[] = [];
      // The script uses each document's old location to detect that it has been replaced in the meantime.
      const origins: string[] = [];
      for (const live of toMerge.filter(({ liveCount }) => liveCount > 0)) {
        const segment = live.segment.shallowCopy();
        await this.loadParts([[segment, segment.allParts]]);
        const liveDocs = range(segment.header.size).filter((doc) => !live.tombstones[doc]);
        loaded.push({ header: segment.header, parts: segment.parts, liveDocs });
        for (const doc of liveDocs) origins.push(`${segment.id} ${doc}`);
      }
      const { header, ids, parts } = await encode(loaded);
      const sources = toMerge.map(({ segment }) => segment.id);
      await this.mutate('merge', { header: JSON.stringify(header), ids, origins, sources }, parts);
      return true;
    });
  }

  private async mutate(script: ScriptName, change: object, parts: Buffer[] = []): Promise<void> {
    await this.runScript(script, [newRevision(), JSON.stringify(change), ...parts]);
  }

  private async runScript(
    script: ScriptName,
    args: (string | Buffer)[],
    ...otherKeys: string[]
  ): Promise<unknown> {
    const reply = await this.redis.eval(
      SCRIPTS[script],
      1 + otherKeys.length,
      this.key,
      ...otherKeys,
      ...args,
    );
    if (reply === null) throw new IndexNotFoundError(`There is no index ${this.key}`);
    return reply;
  }
}
