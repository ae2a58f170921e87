import { problem } from '@huojia/messages';
import { mysqlSecurityOf } from '@huojia/platform/runtime';
import { join } from 'node:path';
import { CommandError } from '../../command-error';
import type { Settings } from '../../home/home';
import { readStackSettings } from '../../home/stack-settings';
import { readMysqlVersion, withMysql } from '../../mysql-connection';
import { runProgram } from '../../run-program';
import type { Invocation, MysqlTool } from '../runtime';
import { installSystemPackages, libraryPath } from './install/system-packages';

const SYSTEM_AUTHORITIES = '/etc/ssl/certs/ca-certificates.crt';

/**
 * Returns the unpacked MariaDB tool, or for a MySQL server the system's MySQL tool. mariadb-dump writes values for
 * generated columns, which MySQL would refuse to load.
 */
export async function findMysqlTool(
  tool: MysqlTool,
  url: string,
  settings: Settings,
  signal: AbortSignal,
): Promise<Invocation> {
  const { hostname, port, username, password } = new URL(url);
  const options = [
    '--no-defaults',
    '--protocol=tcp',
    `--host=${hostname.replace(/^\[|\]$/g, '')}`,
    `--port=${port || '3306'}`,
    `--user=${decodeURIComponent(username)}`,
  ];
  // The password goes in the environment, because any user can read a process's command line.
  const env = { MYSQL_PWD: decodeURIComponent(password) };
  const { ssl, allowPublicKeyRetrieval } = mysqlSecurityOf(url);
  if (ssl) options.push(`--ssl-ca=${settings['NODE_EXTRA_CA_CERTS'] || SYSTEM_AUTHORITIES}`);

  if ((await withMysql(url, readMysqlVersion)).product === 'MariaDB') {
    const root = await installSystemPackages(readStackSettings(settings), signal);
    const program = join(root, 'usr/bin', tool === 'dump' ? 'mariadb-dump' : 'mariadb');
    if (ssl) options.push('--ssl-verify-server-cert');
    return { command: [program, ...options], env: { ...env, LD_LIBRARY_PATH: libraryPath(root) } };
  }

  const program = tool === 'dump' ? 'mysqldump' : 'mysql';
  if (/MariaDB/.test(await runProgram(program, ['--version'], { signal })))
    throw new CommandError(problem('command.programMissing', { kind: 'otherMysqlClient', program }));
  if (ssl) options.push('--ssl-mode=VERIFY_IDENTITY');
  if (allowPublicKeyRetrieval) options.push('--get-server-public-key');
  if (tool === 'dump') options.push('--set-gtid-purged=OFF');
  return { command: [program, ...options], env };
}
