import { SeededRandom } from '@huojia/platform/runtime';
import { IndexNotFoundError, RedisIndex, SegmentBuilder } from '@huojia/search/redis-index';
import { settings } from '@huojia/testkit/home';
import { uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { Redis } from 'ioredis';

const clients = range(3).map(() => new Redis(settings.REDIS_URL));
afterAll(() => clients.forEach((client) => client.disconnect()));

function packed(ids, version) {
  const builder = new SegmentBuilder();
  for (const id of ids) builder.add({ id, terms: { text: [`v${version}`, 'all'] }, stored: version });
  return builder.build();
}

async function contents(index) {
  const found = [];
  for (const { segment, tombstones } of (await index.loadAll()).segments)
    segment
      .postings('text', 'all')
      .forEach((number) => tombstones[number] || found.push(segment.record(number)));
  return found.sort();
}

it('ends at the highest version of each document, whatever order writes and merges land in', async () => {
  const [random, key] = [new SeededRandom('redis-index'), uniqueName()];
  const [one, other, reader] = clients.map((client) => new RedisIndex(client, key));
  await one.create();
  const ids = range(60).map(String);
  const highest = new Map();

  for (let round = 0; round < 150; round += 1) {
    const writes = [one, other].map((index) => {
      const [written, version] = [
        random.sample(ids, random.int(1, 8)),
        1.8e15 + 10 * round + random.int(0, 200),
      ];
      for (const id of written) highest.set(id, Math.max(version, highest.get(id) ?? 0));
      return index.write(packed(written, version), version);
    });
    const [seen] = await Promise.all([contents(reader), one.merge(), other.merge(), ...writes]);
    expect(new Set(seen.map(([id]) => id)).size).toBe(seen.length);
    expect(await contents(reader)).toEqual([...highest].sort());
  }

  while (await one.merge());
  expect((await reader.snapshot()).segments.length).toBeLessThan(15);
  await one.remove(ids);
  while (await one.merge());
  expect((await clients[0].hkeys(key)).sort()).toEqual(['about', 'segments', 'stamp']);
  await one.drop();
  await expect(one.write(packed(['1'], 1), 1)).rejects.toThrow(IndexNotFoundError);
  expect(await clients[0].exists(key)).toBe(0);
});
