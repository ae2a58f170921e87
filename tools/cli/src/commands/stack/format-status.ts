import { problem } from '@huojia/messages';
import { DEMO_PHONES } from '../../demo/load-demo-community';
import type { Home } from '../../home/home';
import { formatAddress, localHostOf } from '../../home/gateway-listeners';
import { processOf } from '../../home/process-names';
import { readStackSettings } from '../../home/stack-settings';
import type { ProcessStatus } from '../../runtimes/runtime';
import type { SemanticReport } from '../../stack/semantic-report';
import type { StackStatus } from '../../stack/stack';
import { say } from '../../terminal/language';

export function formatStatus({ url, processes, ...report }: StackStatus & SemanticReport): string {
  const warning = processes.some(({ up, supervised }) => up && !supervised)
    ? [say(problem('command.processWarning', { kind: 'unsupervised' }))]
    : [];
  return [url, ...processes.map(formatProcess), ...warning, formatSemantic(report)].join('\n');
}

function formatProcess(status: ProcessStatus): string {
  const { name, up, pid, container } = status;
  const details = [container ?? (pid === null ? '' : `pid ${pid}`), describeCrashes(status)].filter(Boolean);
  return `${name.padEnd(12)}${(up ? 'up' : 'down').padEnd(6)}${details.join(', ')}`.trim();
}

/** Returns undefined for a process that has not crashed. */
export function describeCrashes({
  name,
  restarting,
  restarts,
  crashLoop,
}: ProcessStatus): string | undefined {
  const process = processOf(name);
  if (crashLoop) return say(problem('command.processWarning', { kind: 'crashLoop', process, restarts }));
  if (restarting) return say(problem('command.processWarning', { kind: 'restarting', process }));
  return restarts > 0 ? say(problem('command.processWarning', { kind: 'restarted', restarts })) : undefined;
}

function formatSemantic({ semantic, lexicalBecause }: SemanticReport): string {
  if (!semantic) {
    const cause = lexicalBecause ?? say(problem('command.searchMode', { kind: 'off' }));
    return say(problem('command.searchMode', { kind: 'lexical', cause }));
  }
  const { model, nextModel, embedded, pending } = semantic;
  return say(
    problem('command.searchMode', {
      kind: 'semantic',
      model,
      nextModel: nextModel ?? '',
      embedded,
      pending,
      detail: semantic.problem ?? '',
    }),
  );
}

export function formatReadyShop(home: Home): string {
  const settings = home.settings();
  const { https } = home.gatewayListeners();
  return say(
    problem('command.ready', {
      kind: 'running',
      url: settings.HUOJIA_URL,
      secureUrl: https ? `https://${formatAddress(localHostOf(https), https.port)}` : '',
      username: settings.ADMIN_USERNAME,
      password: settings.ADMIN_PASSWORD,
      shopper: home.state().demo === 'loaded' ? DEMO_PHONES[2] : '',
      shopperPassword: settings['DEMO_SHOPPER_PASSWORD'] ?? '',
      ownAdmin: readStackSettings(settings).ADMIN_DIR ? `${settings.HUOJIA_URL}/manage/` : '',
      settings: home.path('.env'),
    }),
  );
}
