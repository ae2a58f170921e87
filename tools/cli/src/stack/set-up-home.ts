import { chmodSync, mkdirSync } from 'node:fs';
import { CommandError } from '../command-error';
import { readEnvFile, updateEnvFile } from '../home/env-file';
import { missingSecrets, urls } from '../home/generate-settings';
import type { Home, RuntimeName } from '../home/home';
import { checkGatewayPort, chooseInnerPorts, DEFAULT_GATEWAY_PORT, isPort } from '../home/ports';
import { readStackSettings } from '../home/stack-settings';
import { chooseEngine } from './choose-engine';
import { chooseRuntime, runtimeOf } from './choose-runtime';
import type { EngineName } from './process-names';
import type { Runtime } from './runtime';

export interface UpOptions {
  port?: number;
  /** False after `--no-demo`. */
  demo?: boolean;
  runtime?: RuntimeName;
  engine?: EngineName;
  dev?: boolean;
}

/** Settles the runtime, engine, secrets and ports. A refused choice is not remembered. */
export async function setUpHome(home: Home, options: UpOptions, signal: AbortSignal): Promise<Runtime> {
  const stored = readEnvFile(home.path('.env'));
  const stack = readStackSettings(stored);
  const bind = stack.HUOJIA_BIND;
  const before = home.exists() ? home.state() : undefined;
  const name = await chooseRuntime(home, options.runtime);
  const runtime = runtimeOf(home, name);
  const listeners = before ? await runtime.listeners() : [];

  const port = options.port ?? Number(stored['HUOJIA_PORT'] ?? DEFAULT_GATEWAY_PORT);
  if (!isPort(port)) throw new CommandError('Bad setting. HUOJIA_PORT: expected a number from 1 to 65535.');
  const heldByUs = listeners.includes('gateway') && stored['HUOJIA_URL']?.endsWith(`:${port}`);
  if (!heldByUs) await checkGatewayPort(port, bind);

  const engine = await chooseEngine({ asked: options.engine, before, runtime: name, stack }, signal);
  const gateway = { HUOJIA_PORT: String(port) };
  const generated = {
    ...missingSecrets(stored),
    ...gateway,
    SEARCH_ENGINE: engine,
    ...(await chooseInnerPorts({ ...stored, ...gateway }, listeners)),
  };
  updateEnvFile(home.path('.env'), { ...generated, ...urls({ ...stored, ...generated }, bind) });
  home.saveState({
    runtime: name,
    engine,
    hasStarted: before?.hasStarted ?? false,
    demo: options.demo === false ? 'declined' : (before?.demo ?? 'wanted'),
    dev: options.dev === true || (listeners.length > 0 && before?.dev === true),
  });
  mkdirSync(home.path('files'), { recursive: true });
  chmodSync(home.path('files'), 0o755);
  return runtime;
}
