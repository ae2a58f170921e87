import { DEMO_PHONES } from '../../demo/load-demo-community';
import type { Home } from '../../home/home';
import type { SemanticReport } from '../../stack/semantic-report';
import type { StackStatus } from '../../stack/stack';

export function formatStatus({ url, processes, ...report }: StackStatus & SemanticReport): string {
  const rows = processes.map(({ name, up, pid, container }) =>
    `${name.padEnd(12)}${(up ? 'up' : 'down').padEnd(6)}${container ?? (pid === null ? '' : `pid ${pid}`)}`.trim(),
  );
  return [url, ...rows, formatSemantic(report)].join('\n');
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
  return `
Huojia is running at ${settings.HUOJIA_URL}

  Admin username  ${settings.ADMIN_USERNAME}
  Admin password  ${settings.ADMIN_PASSWORD}${home.state().demo === 'loaded' ? shopper : ''}
  Settings        ${home.path('.env')}
`;
}
