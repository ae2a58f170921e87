import { problem } from '@huojia/messages';
import { randomBytes } from 'node:crypto';
import { CommandError } from '../command-error';
import type { EnvValues } from './env-file';
import { externalUrls } from './external-servers';
import { formatAddress, localHostOf, type Listener } from './gateway-listeners';
import { portSetting } from './ports';
import { databaseOwners, serviceNames, type ProcessName } from './process-names';

const configSecrets = [
  ...databaseOwners.map((owner) => `${owner.toUpperCase()}_MYSQL_PASSWORD`),
  'MYSQL_ROOT_PASSWORD',
  'BACKUP_MYSQL_PASSWORD',
  'METRICS_TOKEN',
  'REDIS_PASSWORD',
  'RABBITMQ_PASSWORD',
  'INNER_AMQP_PASSWORD',
  'SEARCH_PASSWORD',
];

/** A restored shop keeps these, so that its passwords and tokens still work. */
export const generatedSecrets = [
  'ADMIN_USERNAME',
  'ADMIN_PASSWORD',
  'DEMO_SHOPPER_PASSWORD',
  'INNER_KEY',
  'STAFF_JWT_SECRET',
  'SHOPPER_JWT_SECRET',
  'PAYMENT_SECRET',
  'METRICS_TOKEN',
  'INNER_AMQP_PASSWORD',
];

const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');

/** Generates the names, defaults and secrets that a home still lacks. Existing values are never replaced. */
export function generateMissingSettings(stored: EnvValues): EnvValues {
  for (const name of configSecrets) {
    // These secrets are written into URLs, SQL and configuration files, which each have their own quoting rules.
    if (!/^[\w-]*$/.test(stored[name] ?? '')) {
      throw new CommandError(
        problem('command.unusableSettings', { kind: 'secretCharacters', setting: name }),
      );
    }
  }
  const generated = {
    ADMIN_USERNAME: 'admin',
    ADMIN_PASSWORD: randomBytes(12).toString('base64url').replace(/[-_]/g, 'x'),
    DEMO_SHOPPER_PASSWORD: randomHex(6),
    INNER_KEY: randomHex(32),
    STAFF_JWT_SECRET: randomHex(32),
    SHOPPER_JWT_SECRET: randomHex(32),
    PAYMENT_SECRET: randomHex(32),
    ...Object.fromEntries(configSecrets.map((name) => [name, randomHex(24)])),
    // The bundled MariaDB is configured for binlog capture. The service's own default assumes nothing about the server.
    CHANGE_CAPTURE: 'binlog',
    COMPOSE_PROJECT_NAME: `huojia-${randomHex(4)}`,
  };
  return Object.fromEntries(Object.entries(generated).filter(([name]) => !stored[name]));
}

export function requireSetting(values: EnvValues, name: string): string {
  const value = values[name];
  if (!value) throw new CommandError(problem('command.unusableSettings', { kind: 'missing', setting: name }));
  return value;
}

/** Elasticsearch's built-in user. OpenSearch is given the same, so that one URL fits both runtimes. */
export const SEARCH_USER = 'elastic';

/**
 * Returns the search engine's password as `up` last applied it. A home that the first release created has none until
 * its next `up`, so this throws.
 */
export function appliedSearchPassword(values: EnvValues): string {
  const { password } = new URL(requireSetting(values, 'SEARCH_URL'));
  if (!password) throw new CommandError(problem('command.unusableSettings', { kind: 'noSearchPassword' }));
  return password;
}

/** This account reaches all four databases, so that `backup` can read them in one snapshot. */
export const BACKUP_MYSQL_USER = 'huojia_backup';

/** Returns the URL of an account that reaches all four databases. */
export function adminMysqlUrl(values: EnvValues): string {
  const url = new URL(requireSetting(values, 'PRODUCT_MYSQL_URL'));
  if (values['EXTERNAL_MYSQL_URL']) return url.href;
  const password = requireSetting(values, 'BACKUP_MYSQL_PASSWORD');
  return Object.assign(url, { username: BACKUP_MYSQL_USER, password }).href;
}

/** Builds the URLs at which this machine reaches the gateway, the services and the servers. */
export function generateUrls(values: EnvValues, gateway: Listener): EnvValues {
  const address = (name: ProcessName): string => `127.0.0.1:${requireSetting(values, portSetting(name))}`;
  return {
    HUOJIA_URL: `http://${formatAddress(localHostOf(gateway), gateway.port)}`,
    ...Object.fromEntries(
      serviceNames.map((name) => [`${name.toUpperCase()}_URL`, `http://${address(name)}`]),
    ),
    ...Object.fromEntries(
      databaseOwners.map((owner) => {
        const password = requireSetting(values, `${owner.toUpperCase()}_MYSQL_PASSWORD`);
        const url = `mysql://huojia_${owner}:${password}@${address('mysql')}/huojia_${owner}`;
        return [`${owner.toUpperCase()}_MYSQL_URL`, url];
      }),
    ),
    REDIS_URL: `redis://:${requireSetting(values, 'REDIS_PASSWORD')}@${address('redis')}`,
    AMQP_URL: `amqp://huojia:${requireSetting(values, 'RABBITMQ_PASSWORD')}@${address('rabbitmq')}`,
    SEARCH_URL: `http://${SEARCH_USER}:${requireSetting(values, 'SEARCH_PASSWORD')}@${address('search')}`,
    ...externalUrls(values),
  };
}
