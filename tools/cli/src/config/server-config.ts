/**
 * The configuration of MariaDB, Redis and RabbitMQ that both runtimes share. Passwords go into these files, so that
 * they appear on no command line.
 */
import { createHash } from 'node:crypto';
import type { EnvValues } from '../home/env-file';
import { BACKUP_MYSQL_USER, requireSetting } from '../home/generate-settings';
import { databaseOwners, MAX_REPLICAS } from '../home/process-names';

/** Each instance of a service with a database has a pool of 20. The rest are for capture, commands and people. */
export const mysqlConnectionsFor = (replicas: number): number => databaseOwners.length * replicas * 20 + 20;

export const mysqlOptions = `[mysqld]
skip-name-resolve
character-set-server = utf8mb4
collation-server = utf8mb4_unicode_ci
default-time-zone = +00:00
innodb-buffer-pool-size = 256M
max-allowed-packet = 64M
max-connections = ${mysqlConnectionsFor(MAX_REPLICAS)}
server-id = 1
log-bin = binlog
binlog-format = ROW
binlog-row-image = FULL
binlog-row-metadata = FULL
log-bin-trust-function-creators = ON
binlog-expire-logs-seconds = 259200
max-binlog-size = 128M
`;

/**
 * Returns the SQL that creates the databases and accounts. It runs at every start, so a new password in `.env` takes
 * effect.
 */
export function mysqlAccounts(settings: EnvValues): string {
  const backup = `'${BACKUP_MYSQL_USER}'@'%'`;
  const backupAccount = [
    `CREATE OR REPLACE USER ${backup} IDENTIFIED BY '${requireSetting(settings, 'BACKUP_MYSQL_PASSWORD')}';`,
    // A restore bypasses the binlog, and recreates a shop's own views under their owners.
    `GRANT BINLOG ADMIN, SET USER ON *.* TO ${backup};`,
  ];
  const statements = databaseOwners.flatMap((owner) => {
    const account = `'huojia_${owner}'@'%'`;
    const password = requireSetting(settings, `${owner.toUpperCase()}_MYSQL_PASSWORD`);
    return [
      `CREATE DATABASE IF NOT EXISTS huojia_${owner};`,
      `CREATE OR REPLACE USER ${account} IDENTIFIED BY '${password}';`,
      // In a grant, a bare underscore is a wildcard.
      `GRANT ALL ON \`huojia\\_${owner}\`.* TO ${account}, ${backup};`,
    ];
  });
  const captureGrant = "GRANT REPLICATION SLAVE, REPLICATION CLIENT ON *.* TO 'huojia_product'@'%';";
  // The statements are kept out of the binlog, which would otherwise record the passwords.
  return ['SET sql_log_bin = 0;', ...backupAccount, ...statements, captureGrant, ''].join('\n');
}

export function redisOptions(settings: EnvValues): string {
  return `requirepass ${requireSetting(settings, 'REDIS_PASSWORD')}
appendonly yes
save ""
maxmemory-policy noeviction
`;
}

/** Returns RabbitMQ's definitions file. A broker that boots with one creates no guest account. */
export function rabbitmqDefinitions(settings: EnvValues): string {
  const accounts = [
    { user: 'huojia', password: 'RABBITMQ_PASSWORD', configure: '.*', write: '.*', read: '.*' },
    // The shop's other systems read order events, from our queue or from queues of their own.
    {
      user: 'shop',
      password: 'INNER_AMQP_PASSWORD',
      configure: '^shop[.]',
      write: '^shop[.]',
      read: '^(shop[.]|huojia[.]orders$)',
    },
  ];
  return JSON.stringify({
    vhosts: [{ name: '/' }],
    users: accounts.map(({ user, password }) => ({
      name: user,
      password_hash: hashRabbitmqPassword(requireSetting(settings, password)),
      hashing_algorithm: 'rabbit_password_hashing_sha256',
      tags: '',
    })),
    permissions: accounts.map(({ password, ...permission }) => ({ ...permission, vhost: '/' })),
  });
}

function hashRabbitmqPassword(password: string): string {
  // The salt is derived from the password. A random one would change the definitions, and restart the broker, at every start.
  const salt = createHash('sha256').update(`salt ${password}`).digest().subarray(0, 4);
  return Buffer.concat([salt, createHash('sha256').update(salt).update(password).digest()]).toString(
    'base64',
  );
}
