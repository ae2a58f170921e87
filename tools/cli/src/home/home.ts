import { problem } from '@huojia/messages';
import type { Command } from 'commander';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { withLock } from '../../bin/lock.mjs';
import { checkoutRoot, isInstalled } from '../checkout';
import { CommandError } from '../command-error';
import { resolveUserPath } from '../terminal/resolve-user-path';
import { readEnvFile, type EnvValues } from './env-file';
import { externalServers } from './external-servers';
import { gatewayListeners, type GatewayListeners } from './gateway-listeners';
import {
  instanceNames,
  processNames,
  type EngineName,
  type InstanceName,
  type ProcessName,
  type RuntimeName,
} from './process-names';
import { readStackSettings } from './stack-settings';

const requiredSettings = [
  'HUOJIA_URL',
  'ADMIN_USERNAME',
  'ADMIN_PASSWORD',
  'INNER_KEY',
  'STAFF_JWT_SECRET',
  'PRODUCT_URL',
  'LIST_URL',
  'ITEM_URL',
  'USER_URL',
] as const;

/** Everything in the home's `.env`. */
export type Settings = EnvValues & Readonly<Record<(typeof requiredSettings)[number], string>>;

/** What a home remembers between commands, apart from its settings. */
export interface HomeState {
  runtime: RuntimeName;
  /** Defaults to `elasticsearch`, which also covers OpenSearch. */
  engine?: EngineName;
  /** The number of instances of each service. The default is 1. */
  replicas?: number;
  /** Until the first start has succeeded there is no data, and the runtime may still be changed. */
  hasStarted: boolean;
  demo: 'wanted' | 'loaded' | 'declined';
  /** Whether `--dev` is in effect, which adds docker-compose.dev.yml. It lasts until the whole stack is stopped. */
  dev: boolean;
  /** It is set while `restore` loads the databases, so that a shop never starts on half of its data. */
  isRestoring?: boolean;
  /** The ports that the gateway was last started with. */
  gatewayPorts?: number[];
}

/** A home is the folder that holds one shop: its settings, data and logs. */
export class Home {
  constructor(readonly folder: string) {}

  path(...parts: string[]): string {
    return join(this.folder, ...parts);
  }

  settings(): Settings {
    const values = readEnvFile(this.path('.env'));
    if (requiredSettings.some((name) => !values[name])) throw this.notSetUpError();
    return values as Settings;
  }

  exists(): boolean {
    return existsSync(this.path('home.json'));
  }

  state(): HomeState {
    if (!this.exists()) throw this.notSetUpError();
    return JSON.parse(readFileSync(this.path('home.json'), 'utf8')) as HomeState;
  }

  /** Lists the processes that this shop runs, which excludes external servers and an unused search engine. */
  processNames(): ProcessName[] {
    const { engine } = this.state();
    const external = externalServers(this.settings());
    return processNames.filter(
      (name) => !external.includes(name) && (name !== 'search' || engine !== 'redis'),
    );
  }

  instancesOf(name: ProcessName): InstanceName[] {
    return instanceNames(name, this.state().replicas ?? 1);
  }

  gatewayListeners(): GatewayListeners {
    const settings = this.settings();
    return gatewayListeners(readStackSettings(settings), Number(settings['HUOJIA_PORT']));
  }

  saveState(state: HomeState): void {
    writeFileSync(this.path('home.json.new'), `${JSON.stringify(state, null, 2)}\n`, { flush: true });
    renameSync(this.path('home.json.new'), this.path('home.json'));
  }

  /** Serialises everything that starts or stops the home's processes. */
  withLock<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
    const waiting = 'Waiting for another huojia command in this home…';
    return withLock(this.path('run', 'lock'), { waiting, signal }, work);
  }

  private notSetUpError(): CommandError {
    return new CommandError(problem('command.noShop', { home: this.folder }));
  }
}

/**
 * Opens the home named by `--home` or `HUOJIA_HOME`. The default is `.huojia` in the checkout, or in the user's home
 * folder when Huojia is installed as a package.
 */
export function openHome(command: Command): Home {
  const named = command.optsWithGlobals<{ home?: string }>().home ?? process.env['HUOJIA_HOME'];
  return new Home(named ? resolveUserPath(named) : join(isInstalled ? homedir() : checkoutRoot, '.huojia'));
}
