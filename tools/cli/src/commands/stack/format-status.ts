import { DEMO_PHONES } from '../../demo/load-demo-community';
import type { Home } from '../../home/home';
import { formatAddress, localHostOf } from '../../home/gateway-listeners';
import { processOf } from '../../home/process-names';
import { readStackSettings } from '../../home/stack-settings';
import type { ProcessStatus } from '../../runtimes/runtime';
import type { SemanticReport } from '../../stack/semantic-report';
import type { StackStatus } from '../../stack/stack';

export function formatStatus({ url, processes, ...report }: StackStatus & SemanticReport): string {
  const warning = processes.some(({ up, supervised }) => up && !supervised)
    ? ['A process that crashes will not be restarted. `huojia up` starts the supervisor.']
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
  const seeLog = `see \`huojia logs ${processOf(name)}\``;
  if (crashLoop) return `crash loop after ${restarts} restarts: ${seeLog}`;
  if (restarting) return `crashed, and is being restarted: ${seeLog}`;
  return restarts > 0 ? `restarts after a crash: ${restarts}` : undefined;
}

function formatSemantic({ semantic, lexicalBecause }: SemanticReport): string {
  if (!semantic)
    return `Search is lexical. ${lexicalBecause ?? '`huojia up --semantic on` adds search by meaning.'}`;
  const { model, nextModel, embedded, pending, problem } = semantic;
  const progress = `${embedded} SKUs embedded, ${pending} pending${nextModel ? ` for ${nextModel}` : ''}`;
  return `Search is semantic, with ${model}: ${progress}.${problem ? ` Embedding has stopped: ${problem}` : ''}`;
}

export function formatReadyShop(home: Home): string {
  const settings = home.settings();
  const shopper = `\n  Demo shopper    ${DEMO_PHONES.at(-1) ?? ''}, password ${settings['DEMO_SHOPPER_PASSWORD'] ?? ''}`;
  const { https } = home.gatewayListeners();
  const ownAdmin = readStackSettings(settings).ADMIN_DIR
    ? `\n  Your own admin  ${settings.HUOJIA_URL}/manage/`
    : '';
  const secureUrl = https ? ` and https://${formatAddress(localHostOf(https), https.port)}` : '';
  return `
Huojia is running at ${settings.HUOJIA_URL}${secureUrl}

  Admin username  ${settings.ADMIN_USERNAME}
  Admin password  ${settings.ADMIN_PASSWORD}${home.state().demo === 'loaded' ? shopper : ''}${ownAdmin}
  Settings        ${home.path('.env')}
`;
}
