import { problem } from '@huojia/messages';
import { chmodSync, mkdirSync } from 'node:fs';
import { CommandError } from '../command-error';
import { badSetting } from '../home/bad-setting';
import { readEnvFile, updateEnvFile } from '../home/env-file';
import { externalServers } from '../home/external-servers';
import { generateMissingSettings, generateUrls } from '../home/generate-settings';
import { gatewayListeners, needsAdminPort } from '../home/gateway-listeners';
import type { Home } from '../home/home';
import { chooseAdminPort, chooseInnerPorts, DEFAULT_GATEWAY_PORT, isPort } from '../home/ports';
import type { EngineName, RuntimeName } from '../home/process-names';
import { readStackSettings } from '../home/stack-settings';
import type { Runtime } from '../runtimes/runtime';
import { checkGatewayPorts } from './check-gateway-ports';
import { chooseEngine } from './choose-engine';
import { chooseRuntime, runtimeOf } from './choose-runtime';

export interface UpOptions {
  port?: number;
  /** `--no-demo` sets it to false. */
  demo?: boolean;
  runtime?: RuntimeName;
  engine?: EngineName;
  replicas?: number;
  semantic?: 'on' | 'off';
  dev?: boolean;
}

/** Chooses the runtime, engine, secrets and ports, and saves them in the home. An invalid choice is not saved. */
export async function setUpHome(home: Home, options: UpOptions, signal: AbortSignal): Promise<Runtime> {
  // This comes first, because Compose cannot even list an older home's containers without this release's secrets.
  if (home.exists()) addMissingSettings(home);
  const stored = readEnvFile(home.path('.env'));
  const stack = readStackSettings(stored);
  const previousState = home.exists() ? home.state() : undefined;
  const name = await chooseRuntime(home, options.runtime);
  const runtime = runtimeOf(home, name);
  const listeners = previousState ? await runtime.listeners() : [];

  const port = options.port ?? Number(stored['HUOJIA_PORT'] ?? DEFAULT_GATEWAY_PORT);
  if (!isPort(port)) throw badSetting({ setting: 'HUOJIA_PORT', kind: 'portNumber' });
  if (needsAdminPort(stack))
    stack.GATEWAY_ADMIN_PORT ??= await chooseAdminPort(gatewayListeners(stack, port));
  const wanted = gatewayListeners(stack, port);
  await checkGatewayPorts(home, wanted, name, listeners.includes('gateway'));

  const replicas = options.replicas ?? previousState?.replicas ?? 1;
  const dev = options.dev === true || (listeners.length > 0 && previousState?.dev === true);
  const external = externalServers(stored);
  if (name === 'docker' && dev && replicas > 1)
    throw new CommandError(problem('command.badOptions', { kind: 'devWithReplicas' }), 2);
  if (name === 'docker' && external.length > 0)
    throw new CommandError(problem('command.unusableSettings', { kind: 'externalUnderDocker' }));
  const needsOpenSearch = name === 'native' && !external.includes('search');
  const engine = await chooseEngine(
    { requested: options.engine, previousState, needsOpenSearch, stack },
    signal,
  );
  const gateway = {
    HUOJIA_PORT: String(port),
    ...(wanted.admin && { GATEWAY_ADMIN_PORT: String(wanted.admin.port) }),
  };
  const generated = {
    ...generateMissingSettings(stored),
    ...gateway,
    SEARCH_ENGINE: engine,
    ...(options.semantic && { SEMANTIC_SEARCH: options.semantic }),
    ...(await chooseInnerPorts({ ...stored, ...gateway }, listeners, replicas)),
  };
  updateEnvFile(home.path('.env'), {
    ...generated,
    ...generateUrls({ ...stored, ...generated }, wanted.http),
  });
  home.saveState({
    ...previousState,
    runtime: name,
    engine,
    replicas,
    hasStarted: previousState?.hasStarted ?? false,
    demo: options.demo === false ? 'declined' : (previousState?.demo ?? 'wanted'),
    dev,
  });
  // Containers mount these, and read them as another user.
  for (const folder of ['files', 'models']) {
    mkdirSync(home.path(folder), { recursive: true });
    chmodSync(home.path(folder), 0o755);
  }
  return runtime;
}

/** Gives a home from an earlier release the secrets that this one needs. */
export function addMissingSettings(home: Home): void {
  updateEnvFile(home.path('.env'), generateMissingSettings(readEnvFile(home.path('.env'))));
}
