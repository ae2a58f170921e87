import { requireVersion } from '@huojia/platform/runtime';

/** The server responds, but is not safe to use. The message says why. */
export class UnsupportedServerError extends Error {}

export interface ServerInfo {
  /** Changes whenever the server may have lost writes that it had acknowledged. */
  identity: string;
  /** Set if the server evicts keys that have a TTL when it is full. */
  volatilePolicy?: string;
}

/**
 * Reads the reply to `INFO`, which hosted servers allow where they forbid `CONFIG`.
 *
 * Evicting one of our keys that has a TTL only causes repeated work. The keys without one, such as a sale's
 * reservations and the search index, must not be lost, so a server that could evict them is rejected.
 */
export function readServerInfo(info: string): ServerInfo {
  const field = (name: string): string => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1] ?? '';
  requireVersion('Redis', field('redis_version'));
  if (field('role') === 'slave') {
    throw new UnsupportedServerError(
      'Redis is a replica, as after a failover. Reconnecting until REDIS_URL leads to the primary',
    );
  }
  const policy = field('maxmemory_policy');
  if (policy.startsWith('allkeys') && field('maxmemory') !== '0') {
    throw new UnsupportedServerError(
      `Redis may evict any key (maxmemory-policy ${policy}), which would lose orders. Set maxmemory-policy to noeviction`,
    );
  }
  return {
    // A primary that was demoted and promoted again keeps its run id, but gets a new replication id.
    identity: field('run_id') + field('master_replid'),
    volatilePolicy: policy.startsWith('volatile') ? policy : undefined,
  };
}
