import { partition } from 'es-toolkit';
import { mkdirSync } from 'node:fs';
import { buildPrograms } from '../../bin/build-programs.mjs';
import { checkoutRoot } from '../checkout';
import { fingerprint } from '../config/fingerprint';
import { writeConfig } from '../config/write-config';
import type { Home } from '../home/home';
import { readStackSettings } from '../home/stack-settings';
import { progress } from '../output';
import {
  copyNames,
  isServer,
  isService,
  MAX_REPLICAS,
  processNames,
  type CopyName,
  type ProcessName,
  type ServiceName,
} from '../stack/process-names';
import { allOrNone, waitUntilReady, waitUntilServing } from '../stack/readiness';
import type { Health, ProcessStatus, Runtime } from '../stack/runtime';
import { installSystemPackages } from './install/system-packages';
import { followLogFiles, lastLines, logTrimmer } from './log-files';
import { Processes } from './processes';
import { gatewayRecipe } from './servers/gateway';
import { mysqlRecipe } from './servers/mysql';
import { epmdRecipe, rabbitmqRecipe } from './servers/rabbitmq';
import { portOf, type Recipe, type RecipeContext } from './servers/recipe';
import { redisRecipe } from './servers/redis';
import { searchRecipe } from './servers/search';
import { serviceRecipe } from './servers/service';

const recipes = {
  gateway: gatewayRecipe,
  mysql: mysqlRecipe,
  redis: redisRecipe,
  rabbitmq: rabbitmqRecipe,
  search: searchRecipe,
};

const everyCopy = processNames.flatMap((name) => copyNames(name, MAX_REPLICAS));

const SERVICE_GRACE_MS = 12_000;
const SERVER_GRACE_MS = 30_000;

/** Private instances of the servers, and the services, as background processes on loopback. */
export class NativeRuntime implements Runtime {
  private readonly processes: Processes;

  constructor(private readonly home: Home) {
    this.processes = new Processes(home);
  }

  async start(names: readonly ProcessName[], signal: AbortSignal, replaces = false): Promise<void> {
    const settings = this.home.settings();
    const stack = readStackSettings(settings);
    await buildPrograms(checkoutRoot, names.filter(isService));
    const root = await installSystemPackages(stack, signal);
    mkdirSync(this.home.path('data'), { recursive: true });
    await this.launch('log-trimmer', { launch: logTrimmer() }, signal);

    // Services would wait for the servers by themselves, but would fill their logs with it.
    for (const phase of [names.filter(isServer), names.filter((name) => !isServer(name))]) {
      await allOrNone(phase, signal, async (name, shared) => {
        const context: RecipeContext = { home: this.home, settings, stack, root, signal: shared };
        if (name === 'rabbitmq') await this.launch('epmd', epmdRecipe(context), shared);
        if (isService(name)) await this.ensureCopies(name, context, replaces);
        else await this.ensure(name, await recipes[name](context), shared);
      });
    }
    // Only now, when the gateway has been told of it.
    const spare = names.flatMap((name) =>
      copyNames(name, MAX_REPLICAS).slice(this.home.copiesOf(name).length),
    );
    await Promise.all(spare.map((copy) => this.stopOne(copy)));
  }

  async restart(name: ProcessName, signal: AbortSignal): Promise<void> {
    if (!isService(name)) await this.stop([name]);
    await this.start([name], signal, true);
  }

  reload(service: ServiceName, signal: AbortSignal): Promise<void> {
    return this.start([service], signal);
  }

  async stop(names: readonly ProcessName[]): Promise<void> {
    // From the outside in, so that requests under way can finish.
    for (const phase of [names.filter((name) => !isServer(name)), names.filter(isServer)]) {
      await Promise.all(
        phase.flatMap((name) => copyNames(name, MAX_REPLICAS)).map((copy) => this.stopOne(copy)),
      );
    }
    if (names.includes('rabbitmq')) await this.stopOne('epmd');
    if (!everyCopy.some((name) => this.processes.running(name))) await this.stopOne('log-trimmer');
  }

  status(): Promise<ProcessStatus[]> {
    return Promise.resolve(
      this.home
        .processNames()
        .flatMap((name) => this.home.copiesOf(name))
        .map((name) => {
          const pid = this.processes.running(name)?.pid ?? null;
          return { name, pid, up: pid !== null };
        }),
    );
  }

  async listeners(): Promise<string[]> {
    const names = [...everyCopy, 'epmd'];
    // The workers of a killed nginx live on, and hold its port.
    for (const name of names) if (!this.processes.running(name)) await this.stopOne(name);
    return names.filter((name) => this.processes.running(name));
  }

  health(copy: CopyName): Promise<Health | undefined> {
    return fetch(`http://127.0.0.1:${portOf(this.home.settings(), copy)}/health/ready`, {
      signal: AbortSignal.timeout(3000),
    })
      .then((response) => response.json() as Promise<Health>)
      .catch(() => undefined);
  }

  recentLog(name: ProcessName, lines: number): Promise<string[]> {
    return Promise.resolve(lastLines(this.home, name, lines));
  }

  followLogs(names: readonly ProcessName[], lines: number, signal: AbortSignal): Promise<void> {
    return followLogFiles(this.home, names, lines, signal);
  }

  /** One that is running is replaced only while the others serve, so a bad release stops at its first copy. */
  private async ensureCopies(service: ServiceName, context: RecipeContext, replaces: boolean): Promise<void> {
    const copies = this.home.copiesOf(service);
    const [running, missing] = partition(copies, (copy) => this.processes.running(copy) !== undefined);
    const healths = copies.length > 1 ? await Promise.all(running.map((copy) => this.health(copy))) : [];
    const isServing = healths.some((health) => health?.ok);
    for (const copy of [...missing, ...running]) {
      if (replaces) await this.stopOne(copy);
      await this.launch(copy, serviceRecipe(service, copy, context), context.signal);
      if (isServing) await waitUntilServing(this, copy, context.signal);
    }
  }

  private async ensure(name: ProcessName, recipe: Recipe, signal: AbortSignal): Promise<void> {
    await this.launch(name, recipe, signal);
    const { isReady } = recipe;
    if (!isReady) return;
    await waitUntilReady(
      this,
      name,
      async () => ((await isReady()) ? undefined : 'it does not answer'),
      signal,
    );
    recipe.afterReady?.();
  }

  private async launch(name: string, recipe: Recipe, signal: AbortSignal): Promise<void> {
    const wanted = fingerprint([recipe.launch, recipe.files]);
    const running = this.processes.running(name);
    if (running?.fingerprint === wanted) return;
    if (everyCopy.some((known) => known === name)) progress(`${running ? 'Replacing' : 'Starting'} ${name}…`);
    await this.stopOne(name);
    writeConfig(this.home, recipe.files ?? {});
    await recipe.prepare?.();
    signal.throwIfAborted();
    await this.processes.start(name, recipe.launch, wanted);
  }

  private stopOne(name: string): Promise<void> {
    // To nginx, SIGTERM means dropping the requests under way.
    const signal = name === 'gateway' ? 'SIGQUIT' : 'SIGTERM';
    return this.processes.stop(name, isServer(name) ? SERVER_GRACE_MS : SERVICE_GRACE_MS, signal);
  }
}
