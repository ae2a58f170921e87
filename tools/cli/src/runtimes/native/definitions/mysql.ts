import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { mysqlAccounts, mysqlOptions } from '../../../config/server-config';
import { requireSetting } from '../../../home/generate-settings';
import { withMysql } from '../../../mysql-connection';
import { runProgram, succeeds } from '../../../run-program';
import { isRoot } from '../install/cache';
import { findEntry, libraryPath } from '../install/system-packages';
import { baseEnvironment } from '../process-manager';
import { portOf, type DefinitionContext, type ProcessDefinition } from './process-definition';

export function defineMysql({ home, settings, root, signal }: DefinitionContext): ProcessDefinition {
  const server = join(root, 'usr/sbin/mariadbd');
  const share =
    ['mariadb', 'mysql']
      .map((name) => join(root, 'usr/share', name))
      .find((folder) => existsSync(join(folder, 'english'))) ?? root;
  const data = home.path('data', 'mysql');
  const env = { LD_LIBRARY_PATH: libraryPath(root) };
  const location = [
    `--basedir=${root}/usr`,
    `--lc-messages-dir=${share}`,
    // A server that starts deletes the temporary tables in this folder, so shops must not share one. The path is
    // relative to the data folder, since a colon in it would separate two paths.
    '--tmpdir=../mysql-tmp',
    ...(isRoot() ? ['--user=root'] : []),
  ];

  /** Does the work of mariadb-install-db, which fails on paths with spaces. */
  async function createSystemTables(): Promise<void> {
    const partialFolder = `${data}.partial`;
    rmSync(partialFolder, { recursive: true, force: true });
    mkdirSync(partialFolder, { recursive: true, mode: 0o700 });
    const scripts = ['system_tables', 'performance_tables', 'system_tables_data'].map((name) =>
      readFileSync(findEntry(share, new RegExp(`^(mysql|mariadb)_${name}\\.sql$`)), 'utf8'),
    );
    // root gets no password that works: only the system's root, through the socket, can sign in as it.
    const input = [
      'CREATE DATABASE mysql;',
      'USE mysql;',
      "SET @auth_root_socket = 'root';",
      ...scripts,
    ].join('\n');
    const args = [
      '--no-defaults',
      '--bootstrap',
      ...location,
      `--datadir=${partialFolder}`,
      '--enforce-storage-engine=',
    ];
    await runProgram(server, args, { env: { ...baseEnvironment, ...env }, input, signal });
    renameSync(partialFolder, data);
  }

  return {
    files: { 'mysql/my.cnf': mysqlOptions, 'mysql/accounts.sql': mysqlAccounts(settings) },
    launch: {
      command: [
        server,
        `--defaults-file=${home.path('config/mysql/my.cnf')}`,
        ...location,
        `--datadir=${data}`,
        `--init-file=${home.path('config/mysql/accounts.sql')}`,
        '--bind-address=127.0.0.1',
        `--port=${portOf(settings, 'mysql')}`,
        // The path is relative to the data folder, because a socket's path is limited to 107 bytes.
        '--socket=mysql.sock',
        '--pid-file=mysql.pid',
      ],
      env,
    },
    prepare: async () => {
      mkdirSync(home.path('data', 'mysql-tmp'), { recursive: true, mode: 0o700 });
      if (!existsSync(data)) await createSystemTables();
    },
    isReady: () => succeeds(withMysql(requireSetting(settings, 'USER_MYSQL_URL'), (query) => query('DO 1'))),
  };
}
