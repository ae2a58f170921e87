import { redisClusterOf } from '@huojia/platform/runtime';
import { uniqBy } from 'es-toolkit';
import { checkVersion, ok, problem, warning, type Finding } from './finding';

const NEARLY_FULL = 0.9;

/** Reads `INFO`, which hosted servers allow where they forbid `CONFIG`. In a cluster, every primary is checked. */
export async function checkRedis(url: string): Promise<Finding[]> {
  const { Cluster, Redis } = await import('ioredis');
  const cluster = redisClusterOf(url);
  const client = cluster
    ? new Cluster(cluster.nodes, { ...cluster.options, lazyConnect: true, clusterRetryStrategy: () => null })
    : new Redis(url, { lazyConnect: true, retryStrategy: () => null });
  // `connect` says only that the connection closed, and this event says why.
  let cause: unknown;
  client.on('error', (error: unknown) => (cause ??= error));
  try {
    await client.connect();
    const nodes = client instanceof Cluster ? client.nodes('master') : [client];
    const infos = await Promise.all(nodes.map((node) => node.info()));
    return uniqBy(infos.flatMap(checkRedisInfo), ({ message }) => message);
  } catch (error) {
    throw cause ?? error;
  } finally {
    client.disconnect();
  }
}

export function checkRedisInfo(info: string): Finding[] {
  const field = (name: string): string => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1] ?? '';
  const findings: Finding[] = [];
  const limit = Number(field('maxmemory'));
  const policy = field('maxmemory_policy');
  if (field('role') === 'slave') findings.push(problem('It is a replica.', 'Give the URL of the primary.'));
  if (limit > 0 && policy !== 'noeviction') {
    const remedy = 'Set maxmemory-policy to noeviction.';
    findings.push(
      policy.startsWith('allkeys')
        ? problem(`It may evict any key (${policy}), so the services refuse to use it.`, remedy)
        : warning(`It may evict captchas, rate limits and locks early (${policy}).`, remedy),
    );
  }
  if (limit > 0 && Number(field('used_memory')) > limit * NEARLY_FULL)
    findings.push(
      warning(`It uses ${field('used_memory_human')} of ${field('maxmemory_human')}.`, 'Raise maxmemory.'),
    );
  if (field('aof_enabled') === '0')
    findings.push(
      warning(
        'It keeps no append-only file, so a restart loses table indices and unsaved views.',
        'Set appendonly to yes.',
      ),
    );
  if (field('aof_last_write_status') === 'err')
    findings.push(
      problem('It cannot write its append-only file, and rejects writes.', 'Free space on its disk.'),
    );
  return [
    checkVersion('Redis', field('redis_version')),
    ...(findings.length > 0 ? findings : [ok('Its settings suit the shop.')]),
  ];
}
