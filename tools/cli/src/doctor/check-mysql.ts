import { findWrongBinlogVariables } from '@huojia/platform/runtime';
import { mysqlConnectionsFor } from '../config/server-config';
import { databaseNames } from '../home/process-names';
import { readMysqlVersion, withMysql } from '../mysql-connection';
import { checkVersion, ok, problem, warning, type Finding } from './finding';

/** A picture may be 10 MB, and takes twice that in a statement. */
const MIN_PACKET_BYTES = 32 * 1024 * 1024;

interface Shop {
  replicas: number;
  /** The value of CHANGE_CAPTURE. */
  capture: string;
}

export function checkMysql(url: string, shop: Shop): Promise<Finding[]> {
  return withMysql(url, async (query) => {
    const { product, version } = await readMysqlVersion(query);
    const variables = await query<{ Variable_name: string; Value: string }>('SHOW GLOBAL VARIABLES');
    const databases = await query<{ name: string; charset: string }>(
      'SELECT schema_name AS name, default_character_set_name AS charset FROM information_schema.schemata',
    );
    const findings = [
      ...databaseNames.flatMap((name) =>
        checkDatabase(name, databases.find((each) => each.name === name)?.charset),
      ),
      ...checkMysqlVariables(
        Object.fromEntries(variables.map((row) => [row.Variable_name, row.Value])),
        shop,
      ),
    ];
    return [
      checkVersion(product, version),
      ...(findings.length > 0 ? findings : [ok('Its settings suit the shop.')]),
    ];
  });
}

function checkDatabase(name: string, charset: string | undefined): Finding[] {
  if (charset === undefined)
    return [
      problem(
        `The account sees no database ${name}.`,
        `Run CREATE DATABASE ${name} CHARACTER SET utf8mb4, and grant the account ALL on it.`,
      ),
    ];
  if (charset !== 'utf8mb4')
    return [
      warning(`The database ${name} is in ${charset}.`, `Run ALTER DATABASE ${name} CHARACTER SET utf8mb4.`),
    ];
  return [];
}

export function checkMysqlVariables(
  variables: Partial<Record<string, string>>,
  { replicas, capture }: Shop,
): Finding[] {
  const findings: Finding[] = [];
  const shown = (name: string): string => `${name} is ${variables[name] ?? 'not set'}`;
  if (variables['read_only'] !== 'OFF')
    findings.push(
      problem(`${shown('read_only')}, so nothing can be saved.`, 'Use the primary, or set read_only = OFF.'),
    );
  if (
    variables['innodb_flush_log_at_trx_commit'] === '0' ||
    variables['innodb_flush_log_at_trx_commit'] === '2'
  )
    findings.push(
      problem(
        `${shown('innodb_flush_log_at_trx_commit')}, so a power cut can lose placed orders.`,
        'Set it to 1.',
      ),
    );
  if (Number(variables['max_allowed_packet']) < MIN_PACKET_BYTES)
    findings.push(
      problem(`${shown('max_allowed_packet')}, so large pictures cannot be stored.`, 'Set it to 64M.'),
    );
  const connections = mysqlConnectionsFor(replicas);
  if (Number(variables['max_connections']) < connections)
    findings.push(
      warning(
        `${shown('max_connections')}, and the shop may open ${connections}.`,
        `Set it to ${connections} or more.`,
      ),
    );
  if (variables['log_bin'] === 'ON' && variables['log_bin_trust_function_creators'] === 'OFF')
    findings.push(
      warning(
        'product may be unable to create the triggers that guard ids.',
        'Set log_bin_trust_function_creators = ON.',
      ),
    );

  const wrong = findWrongBinlogVariables((name) => variables[name]);
  const remedy = `Set ${wrong.map(([name, value]) => `${name} = ${value}`).join(', ')}`;
  if (wrong.length > 0 && capture === 'binlog')
    findings.push(
      problem(
        'The binlog cannot be followed, so changes by plain SQL are not captured.',
        `${remedy}, or CHANGE_CAPTURE=auto.`,
      ),
    );
  if (wrong.length > 0 && capture === 'auto')
    findings.push(
      warning('The binlog cannot be followed, so changes by plain SQL are found by polling.', `${remedy}.`),
    );
  return findings;
}
