/** The names of the processes that make up a shop: the gateway, our five services, and the third-party servers. */
import { range } from 'es-toolkit';

export const serviceNames = ['product', 'list', 'item', 'activity', 'user'] as const;
export const serverNames = ['mysql', 'redis', 'rabbitmq', 'search'] as const;
export const processNames = ['gateway', ...serviceNames, ...serverNames] as const;

export type ServiceName = (typeof serviceNames)[number];
export type ServerName = (typeof serverNames)[number];
export type ProcessName = (typeof processNames)[number];

export const MAX_REPLICAS = 8;

/** A service's first instance has the service's name, and later ones are numbered, as in `list-2`. */
export type InstanceName = ProcessName | `${ServiceName}-${number}`;

export function instanceNames(name: ProcessName, replicas: number): InstanceName[] {
  return isService(name)
    ? [name, ...range(2, replicas + 1).map((number): InstanceName => `${name}-${number}`)]
    : [name];
}

export const processOf = (instance: InstanceName): ProcessName =>
  instance.replace(/-\d+$/, '') as ProcessName;

export const instanceNumber = (instance: InstanceName): string => instance.split('-')[1] ?? '1';

export type RuntimeName = 'docker' | 'native';

export const engineNames = ['elasticsearch', 'redis'] as const;
export type EngineName = (typeof engineNames)[number];

/** The services that own a database. */
export const databaseOwners = [
  'product',
  'list',
  'activity',
  'user',
] as const satisfies readonly ServiceName[];

export const databaseNames = databaseOwners.map((owner) => `huojia_${owner}`);

export function isService(name: string): name is ServiceName {
  return (serviceNames as readonly string[]).includes(name);
}

export function isServer(name: string): name is ServerName {
  return (serverNames as readonly string[]).includes(name);
}

/** Prefixes a log line with its process's name, for output that mixes several logs. */
export function withProcessPrefix(name: ProcessName, line: string): string {
  return `${name.padEnd(8)} | ${line}`;
}
