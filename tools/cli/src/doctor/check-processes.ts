import { statSync } from 'node:fs';
import type { EnvValues } from '../home/env-file';
import { allListeners, gatewayListeners } from '../home/gateway-listeners';
import type { Home } from '../home/home';
import { DEFAULT_GATEWAY_PORT, findListenerProblem, hasPortConflict } from '../home/ports';
import { processOf, type RuntimeName } from '../home/process-names';
import type { StackSettings } from '../home/stack-settings';
import type { ProcessStatus } from '../runtimes/runtime';
import { ok, problem, warning, type Finding } from './finding';

export function checkProcesses(processes: readonly ProcessStatus[]): Finding[] {
  if (processes.every(({ up, restarting }) => !up && !restarting))
    return [warning('The shop is not running, so its own servers were not checked.', 'Run `huojia up`.')];
  const findings = processes.flatMap(({ name, up, restarting, restarts, crashLoop }) => {
    const seeLog = `Find the cause with \`huojia logs ${processOf(name)}\`.`;
    if (crashLoop) return problem(`${name} is in a crash loop.`, seeLog);
    if (restarting) return problem(`${name} has crashed, and is being restarted.`, seeLog);
    if (!up) return problem(`${name} is stopped.`, 'Run `huojia up`.');
    return restarts > 0
      ? warning(`${name} has been restarted after a crash (${restarts} in all).`, seeLog)
      : [];
  });
  if (processes.some(({ up, supervised }) => up && !supervised))
    findings.push(
      problem(
        'A process that crashes will not be restarted.',
        'Run `huojia up`, which starts the supervisor.',
      ),
    );
  return findings.length > 0 ? findings : [ok(`All ${processes.length} are up.`)];
}

interface PortsToCheck {
  settings: EnvValues;
  stack: StackSettings;
  runtime: RuntimeName;
  /** The processes that hold their ports already. */
  running: readonly string[];
}

export async function checkPorts(
  home: Home,
  { settings, stack, runtime, running }: PortsToCheck,
): Promise<Finding[]> {
  const listeners = allListeners(
    gatewayListeners(stack, Number(settings['HUOJIA_PORT'] ?? DEFAULT_GATEWAY_PORT)),
  );
  const findings: Finding[] = [];
  for (const listener of running.includes('gateway') ? [] : listeners) {
    const found = await findListenerProblem(listener, runtime);
    if (found) findings.push(problem(found.message, found.remedy));
  }
  if (home.exists() && (await hasPortConflict(settings, running, home.state().replicas))) {
    const remedy = 'Run `huojia up`, which chooses another.';
    findings.push(warning('Another program has the port of a process that is not running.', remedy));
  }
  return findings.length > 0
    ? findings
    : [ok(`The gateway can use ${listeners.map(({ port }) => port).join(', ')}.`)];
}

export function checkSecretsFile(home: Home): Finding {
  const path = home.path('.env');
  return (statSync(path).mode & 0o077) === 0
    ? ok('Only its owner can read .env.')
    : problem(`Other users can read or change ${path}.`, 'Run `chmod 600` on it.');
}
