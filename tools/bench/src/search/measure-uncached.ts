import { progress } from '@huojia/testkit/scratch-shop';
import { readMetric } from '../resource-usage';
import { atMost, type Measurement } from '../scenario';
import { compareUncached, type Speed } from './compare';
import { compareEngines } from './compare-engines';
import type { ExtraList } from './extra-list';
import { printCpuByQueryKind } from './profile/cpu-time';
import { printTopFunctions } from './profile/top-functions';
import { p99AgainstRivals, rateAgainstRivals } from './rivals/against-rivals';
import { wholePasses } from './search-client';
import type { System } from './system';
import type { Workload } from './workload';

const TARGET = 1.5;
const REDIS_TARGET = 3;
/** This is for each system. Those on the same engine warm it for each other. */
const WARM_UP_SECONDS = 10;
const PROFILED_QUERIES = 600;
const PROFILE_SECONDS = 4;

export interface UncachedLists {
  elasticsearch: ExtraList;
  redis?: ExtraList;
}

/**
 * Measures our engines and the rivals in the same alternating rounds, with no result cache.
 * @param timesElasticsearch false if that instance serves only to check the Redis engine's results
 * @returns also our speed on Elasticsearch, if that was timed
 */
export async function measureUncached(
  workload: Workload,
  { elasticsearch, redis }: UncachedLists,
  timesElasticsearch: boolean,
): Promise<{ measurements: Measurement[]; speed?: Speed }> {
  const { rivals, queries, skus } = workload;
  const sameResults = redis ? await compareEngines(elasticsearch.client, redis.client, queries, skus) : [];

  progress('Searching, with no cache…');
  const lists = [...(timesElasticsearch ? [elasticsearch] : []), ...(redis ? [redis] : [])];
  const systems = [...lists, ...rivals];
  const clients = Object.fromEntries(systems.map(({ label, client }) => [label, client]));
  const speeds = await compareUncached(clients, queries, WARM_UP_SECONDS);
  const speedOf = ({ label }: System): Speed => speeds[label] ?? { perSecond: NaN, p99: NaN };
  const rivalSpeeds = rivals.map((rival) => ({ label: rival.label, ...speedOf(rival) }));

  const measurements: Measurement[] = [];
  const speed = timesElasticsearch ? speedOf(elasticsearch) : undefined;
  if (speed)
    measurements.push(
      ...rateAgainstRivals(`searches a second with no cache, at ${skus}`, speed, rivalSpeeds, TARGET),
      ...p99AgainstRivals(`p99 in ms with no cache, at ${skus}`, speed, rivalSpeeds),
    );
  if (redis)
    measurements.push(
      ...rateAgainstRivals(
        `searches a second on Redis with no cache, at ${skus}`,
        speedOf(redis),
        rivalSpeeds,
        REDIS_TARGET,
      ),
      atMost(`p99 in ms on Redis with no cache, at ${skus}`, speedOf(redis).p99),
      ...sameResults,
      atMost(
        `MB in list on Redis, at ${skus}`,
        (await readMetric(redis.frontUrl, 'process_resident_memory_bytes')) / 1e6,
      ),
    );

  if (workload.isProfiled) {
    const profiled = queries.slice(0, PROFILED_QUERIES);
    await printCpuByQueryKind(workload, lists, profiled);
    for (const list of lists)
      await printTopFunctions(`${list.label}, with no cache, at ${skus}`, list, () =>
        list.client.run(wholePasses(profiled, PROFILE_SECONDS)),
      );
  }
  return { measurements, speed };
}
