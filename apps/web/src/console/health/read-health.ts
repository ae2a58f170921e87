import type { ServiceHealth } from '@huojia/contracts';
import { CallFailed } from '../../api/call';
import { staffCall } from '../session/session';

const SERVICES = ['product', 'list', 'item', 'activity', 'user'];
const SERVERS = ['mysql', 'redis', 'rabbitmq', 'search'];

export type State = 'up' | 'degraded' | 'unready' | 'down' | 'unknown';

export interface Part {
  name: string;
  state: State;
  uptimeSeconds?: number;
  /** What a service depends on, or the services that depend on a server. */
  links: { name: string; up: boolean }[];
}

export interface Health {
  services: Part[];
  servers: Part[];
  checkedAt: Date;
}

/** A service that does not answer is a finding here, not a failure. */
async function readService(name: string, signal: AbortSignal): Promise<Part> {
  try {
    const { ready, uptimeSeconds, dependencies } = await staffCall<ServiceHealth>(`health/${name}`, {
      signal,
    });
    const links = Object.entries(dependencies).map(([other, state]) => ({ name: other, up: state === 'up' }));
    const working = links.every(({ up }) => up) ? 'up' : 'degraded';
    return { name, state: ready ? working : 'unready', uptimeSeconds, links };
  } catch (error) {
    if (!(error instanceof CallFailed && error.isOutage)) throw error;
    return { name, state: 'down', links: [] };
  }
}

/** A browser cannot reach a server, so its state is what the services say of it. */
function serverAsSeenBy(services: readonly Part[], name: string): Part {
  const links = services.flatMap((service) =>
    service.links.filter((link) => link.name === name).map(({ up }) => ({ name: service.name, up })),
  );
  if (links.length === 0) return { name, state: 'unknown', links };
  if (links.every(({ up }) => up)) return { name, state: 'up', links };
  return { name, state: links.some(({ up }) => up) ? 'degraded' : 'down', links };
}

function gatewayAnswers(): Promise<boolean> {
  return fetch('/console', { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(3000) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

export async function readHealth(signal: AbortSignal): Promise<Health> {
  const answers = await Promise.all(SERVICES.map((name) => readService(name, signal)));
  const reachable = answers.some(({ state }) => state !== 'down') || (await gatewayAnswers());
  return {
    services: reachable ? answers : answers.map((service) => ({ ...service, state: 'unknown' })),
    servers: [
      { name: 'gateway', state: reachable ? 'up' : 'down', links: [] },
      ...SERVERS.map((name) => serverAsSeenBy(answers, name)),
    ],
    checkedAt: new Date(),
  };
}
