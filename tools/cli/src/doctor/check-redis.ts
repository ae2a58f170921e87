import { problem } from '@huojia/messages';
import { redisClusterOf } from '@huojia/platform/runtime';
import { uniqBy } from 'es-toolkit';
import { checkVersion, finding, type Finding } from './finding';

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
  if (field('role') === 'slave')
    findings.push(finding('problem', problem('doctor.redis', { kind: 'replica' })));
  if (limit > 0 && policy !== 'noeviction') {
    findings.push(
      policy.startsWith('allkeys')
        ? finding('problem', problem('doctor.redis', { kind: 'evictsAny', policy }))
        : finding('warning', problem('doctor.redis', { kind: 'evictsEarly', policy })),
    );
  }
  if (limit > 0 && Number(field('used_memory')) > limit * NEARLY_FULL)
    findings.push(
      finding(
        'warning',
        problem('doctor.redis', {
          kind: 'nearlyFull',
          used: field('used_memory_human'),
          limit: field('maxmemory_human'),
        }),
      ),
    );
  if (field('aof_enabled') === '0')
    findings.push(finding('warning', problem('doctor.redis', { kind: 'notPersistent' })));
  if (field('aof_last_write_status') === 'err')
    findings.push(finding('problem', problem('doctor.redis', { kind: 'cannotWrite' })));
  return [
    checkVersion('Redis', field('redis_version')),
    ...(findings.length > 0 ? findings : [finding('ok', problem('doctor.suitable', {}))]),
  ];
}
