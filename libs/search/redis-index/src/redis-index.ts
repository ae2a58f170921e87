import { chunk, range } from 'es-toolkit';
import type { Cluster, Redis } from 'ioredis';
import { randomBytes } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { chooseMerge } from './choose-merge';
import { SCRIPTS } from './scripts';
import type { SegmentHeader } from './segment/format';
import { Segment } from './segment/segment';
import { SegmentBuilder, type EncodedSegment } from './segment/segment-builder';
import { toLiveSegment, type Snapshot } from './snapshot';

const PARTS_PER_READ = 5000;
const READ_TRIES = 10;

export class IndexNotFoundError extends Error {}
class SegmentGone extends Error {}

type Listing = [stamp: string, ...segments: [id: string, head: string, dead: string][]];
type Wanted = readonly (readonly [Segment, parts: readonly number[]])[];

const newStamp = (): string => randomBytes(6).toString('base64url');

/** An inverted index on stock Redis. Any number of processes may read, write and merge it at once. */
export class RedisIndex {
  private latest?: Snapshot;
  private readonly arriving = new WeakMap<Segment, Promise<void>>();

  constructor(
    private readonly redis: Redis | Cluster,
    readonly key: string,
  ) {}

  async create(getMetadata: unknown = null): Promise<void> {
    await this.redis.hset(this.key, {
      segments: '{}',
      stamp: newStamp(),
      about: JSON.stringify(getMetadata),
    });
  }

  /** The owner's notes, or undefined when there is no such index. */
  async getMetadata(): Promise<unknown> {
    const getMetadata = await this.redis.hget(this.key, 'about');
    return getMetadata === null ? undefined : JSON.parse(getMetadata);
  }

  async setMetadata(getMetadata: unknown): Promise<void> {
    await this.run('describe', [JSON.stringify(getMetadata)]);
  }

  /** In one step. A document replaces the one with its id, unless that has a higher version. */
  async write({ header: head, ids, parts }: EncodedSegment, version: number): Promise<void> {
    if (ids.length > 0)
      await this.change('write', { head: JSON.stringify(head), ids, version: String(version) }, parts);
  }

  /** This forgets their versions. Where a late write could follow, write an empty document instead. */
  async remove(ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await this.change('remove', { ids });
  }

  /** Undefined for an id that the index does not hold. */
  async getVersions(ids: readonly string[]): Promise<(number | undefined)[]> {
    const places = ids.length > 0 ? await this.redis.hmget(this.key, ...ids.map((id) => `@${id}`)) : [];
    return places.map((place) => (place === null ? undefined : Number(place.split(' ')[2])));
  }

  /** Takes another index's place in one step. In a cluster, their keys must share a hash tag. */
  async renameTo(other: RedisIndex): Promise<void> {
    await this.run('replace', [], other.key);
  }

  async drop(): Promise<void> {
    await this.redis.unlink(this.key);
  }

  /** Its segments hold whatever parts earlier calls have read into them. */
  async snapshot(): Promise<Snapshot> {
    const known = this.latest;
    const [stamp, ...listed] = (await this.run('list', [known?.revision ?? ''])) as Listing;
    if (stamp === known?.revision) return known;
    const segments = new Map(this.latest?.segments.map(({ segment }) => [segment.id, segment]));
    return (this.latest = {
      revision: stamp,
      segments: listed.map(([id, head, dead]) =>
        toLiveSegment(segments.get(id) ?? new Segment(id, JSON.parse(head) as SegmentHeader), dead),
      ),
    });
  }

  /** Begins again if a segment that the work reads has been merged away meanwhile. */
  async withSnapshot<T>(work: (snapshot: Snapshot) => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await work(await this.snapshot());
      } catch (error) {
        if (!(error instanceof SegmentGone) || tries === READ_TRIES) throw error;
      }
    }
  }

  /** With every part in this process's memory. Only new segments are read. */
  loadAll(): Promise<Snapshot> {
    return this.withSnapshot(async (snapshot) => {
      for (const { segment } of snapshot.segments) {
        if (segment.parts.size === segment.header.parts) continue;
        const arrival =
          this.arriving.get(segment) ??
          this.loadParts([[segment, segment.allParts]]).finally(() => this.arriving.delete(segment));
        this.arriving.set(segment, arrival);
        await arrival;
      }
      return snapshot;
    });
  }

  /** Reads into each segment those of the parts that it lacks. */
  async loadParts(wanted: Wanted): Promise<void> {
    const lacking = wanted.flatMap(([segment, parts]) =>
      parts.filter((part) => !segment.parts.has(part)).map((part) => ({ segment, part })),
    );
    for (const batch of chunk(lacking, PARTS_PER_READ)) {
      const fields = batch.map(({ segment, part }) => `${segment.id}:${part}`);
      const found = await this.redis.hmgetBuffer(this.key, ...fields);
      batch.forEach(({ segment, part }, place) => {
        const bytes = found[place];
        if (!bytes) throw new SegmentGone(`${this.key} lacks a part of segment ${segment.id}`);
        segment.parts.set(part, bytes);
      });
    }
  }

  /** The live ones, a segment's at a time. */
  async *ids(): AsyncIterable<string[]> {
    for (const live of (await this.snapshot()).segments) {
      const segment = live.segment.shallowCopy();
      const numbers = range(segment.header.size).filter((number) => !live.tombstones[number]);
      await this.loadParts([[segment, segment.partsForRecords(numbers)]]);
      yield numbers.map((number) => segment.record(number)[0]);
    }
  }

  /** Joins small segments and drops dead documents, a step at a time. False when nothing was due. */
  merge(): Promise<boolean> {
    return this.withSnapshot(async ({ segments }) => {
      const sources = chooseMerge(segments);
      if (sources.length === 0) return false;
      const builder = new SegmentBuilder();
      const origins: string[] = [];
      for (const live of sources.filter(({ liveCount }) => liveCount > 0)) {
        const segment = live.segment.shallowCopy();
        await this.loadParts([[segment, segment.allParts]]);
        segment.documents().forEach((document, number) => {
          if (live.tombstones[number]) return;
          builder.add(document);
          origins.push(`${segment.id} ${number}`);
        });
        await nextTurn();
      }
      const { header: head, ids, parts } = builder.build();
      const change = { head: JSON.stringify(head), ids, origins };
      await this.change('merge', { ...change, sources: sources.map(({ segment }) => segment.id) }, parts);
      return true;
    });
  }

  private async change(script: keyof typeof SCRIPTS, change: object, parts: Buffer[] = []): Promise<void> {
    await this.run(script, [newStamp(), JSON.stringify(change), ...parts]);
  }

  private async run(
    script: keyof typeof SCRIPTS,
    values: (string | Buffer)[],
    ...keys: string[]
  ): Promise<unknown> {
    const answer = await this.redis.eval(SCRIPTS[script], 1 + keys.length, this.key, ...keys, ...values);
    if (answer === null) throw new IndexNotFoundError(`There is no index ${this.key}`);
    return answer;
  }
}
