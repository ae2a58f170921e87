import { chunk, range } from 'es-toolkit';
import type { Cluster, Redis } from 'ioredis';
import { randomBytes } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { chooseMerge } from './choose-merge';
import { SCRIPTS } from './scripts';
import type { SegmentHead } from './segment/format';
import { Segment } from './segment/segment';
import { SegmentBuilder, type PackedSegment } from './segment/segment-builder';
import { toLiveSegment, type Snapshot } from './snapshot';

const PARTS_PER_READ = 5000;
const READ_TRIES = 10;

export class IndexGone extends Error {}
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

  async create(about: unknown = null): Promise<void> {
    await this.redis.hset(this.key, { segments: '{}', stamp: newStamp(), about: JSON.stringify(about) });
  }

  /** The owner's notes, or undefined when there is no such index. */
  async about(): Promise<unknown> {
    const about = await this.redis.hget(this.key, 'about');
    return about === null ? undefined : JSON.parse(about);
  }

  async describe(about: unknown): Promise<void> {
    await this.run('describe', [JSON.stringify(about)]);
  }

  /** In one step. A document replaces the one with its id, unless that has a higher version. */
  async write({ head, ids, parts }: PackedSegment, version: number): Promise<void> {
    if (ids.length > 0)
      await this.change('write', { head: JSON.stringify(head), ids, version: String(version) }, parts);
  }

  /** This forgets their versions. Where a late write could follow, write an empty document instead. */
  async remove(ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await this.change('remove', { ids });
  }

  /** Undefined for an id that the index does not hold. */
  async versionsOf(ids: readonly string[]): Promise<(number | undefined)[]> {
    const places = ids.length > 0 ? await this.redis.hmget(this.key, ...ids.map((id) => `@${id}`)) : [];
    return places.map((place) => (place === null ? undefined : Number(place.split(' ')[2])));
  }

  /** Takes another index's place in one step. In a cluster, their keys must share a hash tag. */
  async replace(other: RedisIndex): Promise<void> {
    await this.run('replace', [], other.key);
  }

  async drop(): Promise<void> {
    await this.redis.unlink(this.key);
  }

  /** Its segments hold whatever parts earlier calls have read into them. */
  async snapshot(): Promise<Snapshot> {
    const known = this.latest;
    const [stamp, ...listed] = (await this.run('list', [known?.stamp ?? ''])) as Listing;
    if (stamp === known?.stamp) return known;
    const segments = new Map(this.latest?.segments.map(({ segment }) => [segment.id, segment]));
    return (this.latest = {
      stamp,
      segments: listed.map(([id, head, dead]) =>
        toLiveSegment(segments.get(id) ?? new Segment(id, JSON.parse(head) as SegmentHead), dead),
      ),
    });
  }

  /** Begins again if a segment that the work reads has been merged away meanwhile. */
  async reading<T>(work: (snapshot: Snapshot) => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await work(await this.snapshot());
      } catch (error) {
        if (!(error instanceof SegmentGone) || tries === READ_TRIES) throw error;
      }
    }
  }

  /** With every part in this process's memory. Only new segments are read. */
  whole(): Promise<Snapshot> {
    return this.reading(async (snapshot) => {
      for (const { segment } of snapshot.segments) {
        if (segment.parts.size === segment.head.parts) continue;
        const arrival =
          this.arriving.get(segment) ??
          this.fetch([[segment, segment.allParts]]).finally(() => this.arriving.delete(segment));
        this.arriving.set(segment, arrival);
        await arrival;
      }
      return snapshot;
    });
  }

  /** Reads into each segment those of the parts that it lacks. */
  async fetch(wanted: Wanted): Promise<void> {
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
      const segment = live.segment.borrowed();
      const numbers = range(segment.head.size).filter((number) => !live.dead[number]);
      await this.fetch([[segment, segment.partsForRecords(numbers)]]);
      yield numbers.map((number) => segment.record(number)[0]);
    }
  }

  /** Joins small segments and drops dead documents, a step at a time. False when nothing was due. */
  merge(): Promise<boolean> {
    return this.reading(async ({ segments }) => {
      const sources = chooseMerge(segments);
      if (sources.length === 0) return false;
      const builder = new SegmentBuilder();
      const origins: string[] = [];
      for (const live of sources.filter(({ liveCount }) => liveCount > 0)) {
        const segment = live.segment.borrowed();
        await this.fetch([[segment, segment.allParts]]);
        segment.documents().forEach((document, number) => {
          if (live.dead[number]) return;
          builder.add(document);
          origins.push(`${segment.id} ${number}`);
        });
        await nextTurn();
      }
      const { head, ids, parts } = builder.pack();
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
    if (answer === null) throw new IndexGone(`There is no index ${this.key}`);
    return answer;
  }
}
