import { problem } from '@huojia/messages';
import { partition } from 'es-toolkit';
import { mkdirSync, rmSync } from 'node:fs';
import { buildPrograms } from '../../../bin/build-programs.mjs';
import { checkoutRoot } from '../../checkout';
import { fingerprint } from '../../config/fingerprint';
import { writeConfig } from '../../config/write-config';
import { requireSetting } from '../../home/generate-settings';
import type { Home } from '../../home/home';
import {
  instanceNames,
  isServer,
  isService,
  MAX_REPLICAS,
  processNames,
  type InstanceName,
  type ProcessName,
  type ServerName,
  type ServiceName,
} from '../../home/process-names';
import { readStackSettings } from '../../home/stack-settings';
import { progress } from '../../terminal/output';
import { runAllOrAbort, waitUntilReady, waitUntilServing } from '../readiness';
import type { Health, Invocation, MysqlTool, ProcessStatus, Runtime } from '../runtime';
import { defineGateway } from './definitions/gateway';
import { defineMysql } from './definitions/mysql';
import { portOf, type DefinitionContext, type ProcessDefinition } from './definitions/process-definition';
import { defineEpmd, defineRabbitmq } from './definitions/rabbitmq';
import { defineRedis } from './definitions/redis';
import { defineSearch } from './definitions/search';
import { defineService } from './definitions/service';
import { outsideIndexFolder } from './definitions/unprivileged';
import { installSystemPackages } from './install/system-packages';
import { followLogFiles, logTrimmer, readLastLines } from './log-files';
import { findMysqlTool } from './mysql-tools';
import { ProcessManager } from './process-manager';
import { sendSignal } from './procfs';
import { isCrashLoop } from './supervisor/back-off';
import { SUPERVISOR, supervisorLaunch } from './supervisor/supervisor-launch';

const serverDefinitions = {
  gateway: defineGateway,
  mysql: defineMysql,
  redis: defineRedis,
  rabbitmq: defineRabbitmq,
  search: defineSearch,
};

const allInstanceNames = processNames.flatMap((name) => instanceNames(name, MAX_REPLICAS));

const SERVICE_GRACE_MS = 12_000;
const SERVER_GRACE_MS = 30_000;

/** Runs the servers and services without Docker, as background processes that listen on loopback. */
export class NativeRuntime implements Runtime {
  private readonly processes: ProcessManager;

  constructor(private readonly home: Home) {
    this.processes = new ProcessManager(home);
  }

  async start(names: readonly ProcessName[], signal: AbortSignal, forceRestart = false): Promise<void> {
    const settings = this.home.settings();
    const stack = readStackSettings(settings);
    await buildPrograms(checkoutRoot, names.filter(isService));
    const root = await installSystemPackages(stack, signal);
    mkdirSync(this.home.path('data'), { recursive: true });
    // With no supervisor, as after a reboot, a dead process has stopped for good and must not come back unasked.
    if (!this.processes.findRunning(SUPERVISOR))
      for (const name of this.processes.records.names())
        if (!this.processes.findRunning(name)) await this.stopOne(name);
    await this.launchIfChanged(SUPERVISOR, { launch: supervisorLaunch() }, signal);
    await this.launchIfChanged('log-trimmer', { launch: logTrimmer() }, signal);

    // The servers start first. Services would wait for them anyway, but would fill their logs with retries.
    for (const phase of [names.filter(isServer), names.filter((name) => !isServer(name))]) {
      await runAllOrAbort(phase, signal, async (name, shared) => {
        const context: DefinitionContext = { home: this.home, settings, stack, root, signal: shared };
        if (name === 'rabbitmq') await this.launchIfChanged('epmd', defineEpmd(context), shared);
        if (isService(name)) await this.ensureInstances(name, context, forceRestart);
        else await this.launchAndWait(name, await serverDefinitions[name](context), shared);
      });
    }
    // Surplus instances are stopped last, when the gateway no longer routes to them.
    const surplus = names.flatMap((name) =>
      instanceNames(name, MAX_REPLICAS).slice(this.home.instancesOf(name).length),
    );
    await Promise.all(surplus.map((instance) => this.stopOne(instance)));
  }

  async restart(name: ProcessName, signal: AbortSignal): Promise<void> {
    if (!isService(name)) await this.stop([name]);
    await this.start([name], signal, true);
  }

  reload(service: ServiceName, signal: AbortSignal): Promise<void> {
    return this.start([service], signal);
  }

  reloadGateway(): Promise<void> {
    const gateway = this.processes.findRunning('gateway');
    if (gateway) sendSignal(gateway, 'SIGHUP');
    return Promise.resolve();
  }

  async stop(names: readonly ProcessName[]): Promise<void> {
    // The servers stop last, so that in-flight requests can finish.
    for (const phase of [names.filter((name) => !isServer(name)), names.filter(isServer)]) {
      await Promise.all(
        phase.flatMap((name) => instanceNames(name, MAX_REPLICAS)).map((instance) => this.stopOne(instance)),
      );
    }
    if (names.includes('rabbitmq')) await this.stopOne('epmd');
    if (!allInstanceNames.some((name) => this.processes.records.read(name)))
      for (const helper of [SUPERVISOR, 'log-trimmer']) await this.stopOne(helper);
  }

  removeData(): Promise<void> {
    // For root, the index may have moved out of the home.
    rmSync(outsideIndexFolder(requireSetting(this.home.settings(), 'COMPOSE_PROJECT_NAME')), {
      recursive: true,
      force: true,
    });
    return Promise.resolve();
  }

  status(): Promise<ProcessStatus[]> {
    const isSupervised = this.processes.findRunning(SUPERVISOR) !== undefined;
    return Promise.resolve(
      this.home
        .processNames()
        .flatMap((name) => this.home.instancesOf(name))
        .map((name) => {
          const pid = this.processes.findRunning(name)?.pid ?? null;
          const record = isSupervised ? this.processes.records.read(name) : undefined;
          const supervised = record?.launch !== undefined;
          return {
            name,
            pid,
            up: pid !== null,
            supervised,
            restarting: pid === null && supervised,
            restarts: record?.crashes?.restarts ?? 0,
            crashLoop: isCrashLoop(record?.crashes, Date.now()),
          };
        }),
    );
  }

  async listeners(): Promise<string[]> {
    const names = [...allInstanceNames, 'epmd'];
    for (const name of names) await this.processes.killOrphans(name);
    return names.filter((name) => this.processes.findRunning(name));
  }

  health(instance: InstanceName): Promise<Health | undefined> {
    return fetch(`http://127.0.0.1:${portOf(this.home.settings(), instance)}/health/ready`, {
      signal: AbortSignal.timeout(3000),
    })
      .then((response) => response.json() as Promise<Health>)
      .catch(() => undefined);
  }

  withServer<T>(_server: ServerName, url: string, work: (url: string) => Promise<T>): Promise<T> {
    return work(url);
  }

  mysqlTool(tool: MysqlTool, url: string, signal: AbortSignal): Promise<Invocation> {
    return findMysqlTool(tool, url, this.home.settings(), signal);
  }

  recentLog(name: ProcessName, lines: number): Promise<string[]> {
    return Promise.resolve(readLastLines(this.home, name, lines));
  }

  followLogs(names: readonly ProcessName[], lines: number, signal: AbortSignal): Promise<void> {
    return followLogFiles(this.home, names, lines, signal);
  }

  /**
   * Starts or replaces a service's instances one at a time. Each must be serving before the next is replaced, so a bad
   * release takes down only one instance.
   */
  private async ensureInstances(
    service: ServiceName,
    context: DefinitionContext,
    forceRestart: boolean,
  ): Promise<void> {
    const instances = this.home.instancesOf(service);
    const [running, missing] = partition(
      instances,
      (instance) => this.processes.findRunning(instance) !== undefined,
    );
    const healths =
      instances.length > 1 ? await Promise.all(running.map((instance) => this.health(instance))) : [];
    const isServing = healths.some((health) => health?.ok);
    for (const instance of [...missing, ...running]) {
      if (forceRestart) await this.stopOne(instance);
      await this.launchIfChanged(instance, defineService(service, instance, context), context.signal);
      if (isServing) await waitUntilServing(this, instance, context.signal);
    }
  }

  private async launchAndWait(
    name: ProcessName,
    definition: ProcessDefinition,
    signal: AbortSignal,
  ): Promise<void> {
    await this.launchIfChanged(name, definition, signal);
    const { isReady } = definition;
    if (!isReady) return;
    await waitUntilReady(
      this,
      name,
      async () => ((await isReady()) ? undefined : problem('command.notReady', { kind: 'silent' })),
      signal,
    );
    definition.afterReady?.();
  }

  private async launchIfChanged(
    name: string,
    definition: ProcessDefinition,
    signal: AbortSignal,
  ): Promise<void> {
    const wanted = fingerprint([definition.launch, definition.files]);
    const running = this.processes.findRunning(name);
    if (running?.fingerprint === wanted) {
      if (!running.launch) this.processes.records.write(name, { ...running, launch: definition.launch });
      return;
    }
    if (allInstanceNames.some((known) => known === name))
      progress(`${running ? 'Replacing' : 'Starting'} ${name}…`);
    await this.stopOne(name);
    writeConfig(this.home, definition.files ?? {});
    await definition.prepare?.();
    signal.throwIfAborted();
    await this.processes.start(name, definition.launch, wanted);
  }

  private stopOne(name: string): Promise<void> {
    // On SIGTERM, nginx would drop in-flight requests.
    const signal = name === 'gateway' ? 'SIGQUIT' : 'SIGTERM';
    return this.processes.stop(name, isServer(name) ? SERVER_GRACE_MS : SERVICE_GRACE_MS, signal);
  }
}
