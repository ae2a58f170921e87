import { SeededRandom } from '@huojia/platform/runtime';
import { IndexNotFoundError, RedisIndex, SegmentBuilder } from '@huojia/search/redis-index';
import { settings } from '@huojia/testkit/home';
import { uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { Redis } from 'ioredis';

const clients = range(3).map(() => new Redis(settings.REDIS_URL));
afterAll(() => clients.forEach((client) => client.disconnect()));

function segmentOf(ids, version) {
  const builder = new SegmentBuilder();
  for (const id of ids) builder.add({ id, terms: { text: [`v${version}`, 'all'] }, stored: version });
  return builder.build();
}

async function liveRecords(index) {
  const records = [];
  for (const { segment, tombstones } of (await index.loadAll()).segments) {
    segment.postings('text', 'all').forEach((doc) => {
      if (!tombstones[doc]) records.push(segment.record(doc));
    });
  }
  return records.sort();
}

it('keeps the highest version of each document, in any order of concurrent writes and merges', async () => {
  const random = new SeededRandom('redis-index');
  const key = uniqueName();
  const [first, second, reader] = clients.map((client) => new RedisIndex(client, key));
  await first.create();
  const ids = range(60).map(String);
  const highest = new Map();

  for (let step = 0; step < 150; step += 1) {
    const writes = [first, second].map((index) => {
      const written = random.sample(ids, random.int(1, 8));
      const version = 1.8e15 + 10 * step + random.int(0, 200);
      for (const id of written) highest.set(id, Math.max(version, highest.get(id) ?? 0));
      return index.write(segmentOf(written, version), version);
    });
    const [seen] = await Promise.all([liveRecords(reader), first.merge(), second.merge(), ...writes]);
    expect(new Set(seen.map(([id]) => id)).size).toBe(seen.length);
    expect(await liveRecords(reader)).toEqual([...highest].sort());
  }

  while (await first.merge());
  expect((await reader.snapshot()).segments.length).toBeLessThan(15);
  await first.remove(ids);
  while (await first.merge());
  expect((await clients[0].hkeys(key)).sort()).toEqual(['about', 'segments', 'stamp']);
  await first.drop();
  await expect(first.write(segmentOf(['1'], 1), 1)).rejects.toThrow(IndexNotFoundError);
  expect(await clients[0].exists(key)).toBe(0);
});
