import { problem } from '@huojia/messages';
import { findWrongBinlogVariables } from '@huojia/platform/runtime';
import { mysqlConnectionsFor } from '../config/server-config';
import { databaseNames } from '../home/process-names';
import { readMysqlVersion, withMysql } from '../mysql-connection';
import { checkVersion, finding, type Finding } from './finding';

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
      ...(findings.length > 0 ? findings : [finding('ok', problem('doctor.suitable', {}))]),
    ];
  });
}

function checkDatabase(name: string, charset: string | undefined): Finding[] {
  if (charset === undefined)
    return [finding('problem', problem('doctor.mysql', { kind: 'noDatabase', name }))];
  if (charset !== 'utf8mb4')
    return [finding('warning', problem('doctor.mysql', { kind: 'charset', name, charset }))];
  return [];
}

export function checkMysqlVariables(
  variables: Partial<Record<string, string>>,
  { replicas, capture }: Shop,
): Finding[] {
  const findings: Finding[] = [];
  const valueOf = (name: string): string => variables[name] ?? '';
  if (variables['read_only'] !== 'OFF')
    findings.push(
      finding('problem', problem('doctor.mysql', { kind: 'readOnly', value: valueOf('read_only') })),
    );
  if (
    variables['innodb_flush_log_at_trx_commit'] === '0' ||
    variables['innodb_flush_log_at_trx_commit'] === '2'
  )
    findings.push(
      finding(
        'problem',
        problem('doctor.mysql', { kind: 'lateFlush', value: valueOf('innodb_flush_log_at_trx_commit') }),
      ),
    );
  if (Number(variables['max_allowed_packet']) < MIN_PACKET_BYTES)
    findings.push(
      finding(
        'problem',
        problem('doctor.mysql', { kind: 'smallPacket', value: valueOf('max_allowed_packet') }),
      ),
    );
  const connections = mysqlConnectionsFor(replicas);
  if (Number(variables['max_connections']) < connections)
    findings.push(
      finding(
        'warning',
        problem('doctor.mysql', {
          kind: 'fewConnections',
          value: valueOf('max_connections'),
          needed: connections,
        }),
      ),
    );
  if (variables['log_bin'] === 'ON' && variables['log_bin_trust_function_creators'] === 'OFF')
    findings.push(finding('warning', problem('doctor.mysql', { kind: 'triggers' })));

  const wrong = findWrongBinlogVariables((name) => variables[name]);
  const wanted = wrong.map(([name, value]) => `${name} = ${value}`).join(', ');
  if (wrong.length > 0 && capture === 'binlog')
    findings.push(finding('problem', problem('doctor.mysql', { kind: 'notCaptured', variables: wanted })));
  if (wrong.length > 0 && capture === 'auto')
    findings.push(finding('warning', problem('doctor.mysql', { kind: 'polled', variables: wanted })));
  return findings;
}
