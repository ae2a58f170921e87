import { problem } from '@huojia/messages';
import { withTimeout } from 'es-toolkit';
import { CommandError } from '../command-error';
import { readEnvFile } from '../home/env-file';
import { externalServers, externalUrls } from '../home/external-servers';
import { adminMysqlUrl, requireSetting } from '../home/generate-settings';
import type { Home } from '../home/home';
import { serverNames, type ServerName } from '../home/process-names';
import { readStackSettings } from '../home/stack-settings';
import { chooseRuntime, runtimeOf } from '../stack/choose-runtime';
import { checkEngine } from './check-engine';
import { checkGateway } from './check-gateway';
import { checkDisk, checkDockerVersions, checkMemory, readDisk, readMemory } from './check-machine';
import { checkMysql } from './check-mysql';
import { checkPorts, checkProcesses, checkSecretsFile } from './check-processes';
import { checkRabbitmq } from './check-rabbitmq';
import { checkRedis } from './check-redis';
import { finding, type Finding } from './finding';

const TIMEOUT_MS = 20_000;

export type AreaFinding = Finding & { area: string };
type Check = () => Finding | Finding[] | Promise<Finding | Finding[]>;

/** Checks the machine, and as much of the shop as exists. It changes nothing, and works before the first start. */
export async function diagnose(home: Home): Promise<AreaFinding[]> {
  const stored = readEnvFile(home.path('.env'));
  const stack = readStackSettings(stored);
  const settings = { ...stored, ...externalUrls(stored) };
  const state = home.exists() ? home.state() : undefined;
  const runtimeName = await chooseRuntime(home, undefined);
  const runtime = runtimeOf(home, runtimeName);
  const processes = state ? await runtime.status() : [];
  const running: string[] = processes.filter(({ up }) => up).map(({ name }) => name);

  const serverChecks: Record<ServerName, { url: () => string; check: (url: string) => Promise<Finding[]> }> =
    {
      mysql: {
        url: () => adminMysqlUrl(settings),
        check: (url) =>
          checkMysql(url, { replicas: state?.replicas ?? 1, capture: stored['CHANGE_CAPTURE'] || 'binlog' }),
      },
      redis: { url: () => requireSetting(settings, 'REDIS_URL'), check: checkRedis },
      rabbitmq: { url: () => requireSetting(settings, 'AMQP_URL'), check: checkRabbitmq },
      search: { url: () => requireSetting(settings, 'SEARCH_URL'), check: checkEngine },
    };
  const reachable = serverNames.filter(
    (name) => running.includes(name) || externalServers(stored).includes(name),
  );
  const checks: (readonly [area: string, check: Check])[] = [
    [
      'versions',
      async () => [
        finding(
          'ok',
          problem('doctor.version', { kind: 'supported', name: 'Node.js', version: process.versions.node }),
        ),
        ...(runtimeName === 'docker' ? await checkDockerVersions() : []),
      ],
    ],
    ['memory', async () => checkMemory(await readMemory(runtimeName), settings, stack, state)],
    ['disk', () => checkDisk(readDisk(home.folder))],
    // Erlang's port mapper is not in the status, and runs while RabbitMQ does.
    [
      'ports',
      () =>
        checkPorts(home, {
          settings,
          stack,
          runtime: runtimeName,
          running: running.includes('rabbitmq') ? [...running, 'epmd'] : running,
        }),
    ],
    ['secrets', () => (state ? checkSecretsFile(home) : [])],
    ['processes', () => (state ? checkProcesses(processes) : [])],
    ['gateway', () => checkGateway(home, stack, running.includes('gateway'))],
    ...reachable.map((name) => {
      const { url, check } = serverChecks[name];
      return [name, () => runtime.withServer(name, url(), check)] as const;
    }),
  ];
  return (await Promise.all(checks.map(([area, check]) => runCheck(area, check)))).flat();
}

/** A check that fails or hangs becomes a finding, so that it does not hide the others. */
async function runCheck(area: string, check: Check): Promise<AreaFinding[]> {
  const findings = await withTimeout(async () => check(), TIMEOUT_MS).catch((error: unknown) => {
    const { message, code = '' } = error as NodeJS.ErrnoException;
    return error instanceof CommandError
      ? finding('problem', problem('doctor.unchecked', { kind: 'refused', cause: message }))
      : finding('problem', problem('doctor.unchecked', { kind: 'failed', detail: message || code }));
  });
  return [findings].flat().map((each) => ({ area, ...each }));
}
