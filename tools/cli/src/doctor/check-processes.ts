import { problem } from '@huojia/messages';
import { statSync } from 'node:fs';
import type { EnvValues } from '../home/env-file';
import { allListeners, gatewayListeners } from '../home/gateway-listeners';
import type { Home } from '../home/home';
import { DEFAULT_GATEWAY_PORT, findListenerProblem, hasPortConflict } from '../home/ports';
import { processOf, type RuntimeName } from '../home/process-names';
import type { StackSettings } from '../home/stack-settings';
import type { ProcessStatus } from '../runtimes/runtime';
import { finding, type Finding } from './finding';

export function checkProcesses(processes: readonly ProcessStatus[]): Finding[] {
  if (processes.every(({ up, restarting }) => !up && !restarting))
    return [finding('warning', problem('doctor.processes', { kind: 'allDown' }))];
  const findings = processes.flatMap(({ name, up, restarting, restarts, crashLoop }) => {
    const process = processOf(name);
    if (crashLoop)
      return finding('problem', problem('doctor.processes', { kind: 'crashLoop', name, process }));
    if (restarting)
      return finding('problem', problem('doctor.processes', { kind: 'restarting', name, process }));
    if (!up) return finding('problem', problem('doctor.processes', { kind: 'stopped', name }));
    return restarts > 0
      ? finding('warning', problem('doctor.processes', { kind: 'restarted', name, process, restarts }))
      : [];
  });
  if (processes.some(({ up, supervised }) => up && !supervised))
    findings.push(finding('problem', problem('doctor.processes', { kind: 'unsupervised' })));
  return findings.length > 0
    ? findings
    : [finding('ok', problem('doctor.processes', { kind: 'allUp', count: processes.length }))];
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
    if (found) findings.push(finding('problem', problem('doctor.portUnusable', found)));
  }
  if (home.exists() && (await hasPortConflict(settings, running, home.state().replicas))) {
    findings.push(finding('warning', problem('doctor.ports', { kind: 'taken' })));
  }
  return findings.length > 0
    ? findings
    : [finding('ok', problem('doctor.ports', { kind: 'free', ports: listeners.map(({ port }) => port) }))];
}

export function checkSecretsFile(home: Home): Finding {
  const path = home.path('.env');
  return (statSync(path).mode & 0o077) === 0
    ? finding('ok', problem('doctor.secrets', { kind: 'closed' }))
    : finding('problem', problem('doctor.secrets', { kind: 'open', path }));
}
