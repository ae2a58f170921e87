const REDIS_PORT = 6379;

interface RedisCluster {
  nodes: { host: string; port: number }[];
  options: {
    redisOptions: { protocol: 2; username?: string; password?: string; tls?: object };
    slotsRefreshInterval: number;
    retryDelayOnFailover: number;
    retryDelayOnClusterDown: number;
    enableOfflineQueue: boolean;
  };
}

/** ioredis's arguments for `redis://HOST:PORT?cluster`, where `?cluster=HOST:PORT,…` names more nodes to start from. */
export function redisClusterOf(url: string): RedisCluster | undefined {
  const { protocol, username, password, host, hostname, searchParams } = new URL(url);
  const others = searchParams.get('cluster');
  if (others === null) return undefined;
  const nodes = [host, ...others.split(',').filter((other) => other !== '' && other !== 'true')].map(
    (address) => {
      const { hostname, port } = new URL(`redis://${address}`);
      return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port) || REDIS_PORT };
    },
  );
  return {
    nodes,
    options: {
      redisOptions: {
        protocol: 2,
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || undefined,
        // Nodes name each other by address, so each must show a certificate for the URL's host.
        tls: protocol === 'rediss:' ? { servername: hostname } : undefined,
      },
      slotsRefreshInterval: 1000,
      // A command fails at once during a failover, so that it is never queued or sent twice.
      retryDelayOnFailover: 0,
      retryDelayOnClusterDown: 0,
      enableOfflineQueue: false,
    },
  };
}
