import type { ServiceHealth } from '@huojia/contracts';
import { ApiError } from '../../api/client';
import { staffRequest } from '../session/session';

const SERVICES = ['product', 'list', 'item', 'activity', 'user'];
const SERVERS = ['mysql', 'redis', 'rabbitmq', 'search'];

export type HealthState = 'up' | 'degraded' | 'unready' | 'down' | 'unknown';

export interface HealthStatus {
  name: string;
  state: HealthState;
  uptimeSeconds?: number;
  /** For a service, its dependencies. For a server, the services that use it. */
  connections: { name: string; up: boolean }[];
}

export interface Health {
  services: HealthStatus[];
  servers: HealthStatus[];
  checkedAt: Date;
}

/** A service that does not respond is reported as down, rather than failing the whole page. */
async function fetchServiceHealth(name: string, signal: AbortSignal): Promise<HealthStatus> {
  try {
    const { ready, uptimeSeconds, dependencies } = await staffRequest<ServiceHealth>(`health/${name}`, {
      signal,
    });
    const connections = Object.entries(dependencies).map(([dependency, state]) => ({
      name: dependency,
      up: state === 'up',
    }));
    const stateIfReady = connections.every(({ up }) => up) ? 'up' : 'degraded';
    return { name, state: ready ? stateIfReady : 'unready', uptimeSeconds, connections };
  } catch (error) {
    if (!(error instanceof ApiError && error.isOutage)) throw error;
    return { name, state: 'down', connections: [] };
  }
}

/** A browser cannot reach MySQL, Redis and the like, so a server's state is inferred from what the services report. */
function inferServerHealth(services: readonly HealthStatus[], name: string): HealthStatus {
  const connections = services.flatMap((service) =>
    service.connections
      .filter((connection) => connection.name === name)
      .map(({ up }) => ({ name: service.name, up })),
  );
  if (connections.length === 0) return { name, state: 'unknown', connections };
  if (connections.every(({ up }) => up)) return { name, state: 'up', connections };
  return { name, state: connections.some(({ up }) => up) ? 'degraded' : 'down', connections };
}

function isGatewayReachable(): Promise<boolean> {
  return fetch('/console', { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(3000) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

export async function fetchHealth(signal: AbortSignal): Promise<Health> {
  const responses = await Promise.all(SERVICES.map((name) => fetchServiceHealth(name, signal)));
  const reachable = responses.some(({ state }) => state !== 'down') || (await isGatewayReachable());
  return {
    services: reachable ? responses : responses.map((service) => ({ ...service, state: 'unknown' })),
    servers: [
      { name: 'gateway', state: reachable ? 'up' : 'down', connections: [] },
      ...SERVERS.map((name) => inferServerHealth(responses, name)),
    ],
    checkedAt: new Date(),
  };
}
