import { problem } from '@huojia/messages';
import { difference, partition, uniq } from 'es-toolkit';
import type { X509Certificate } from 'node:crypto';
import { CommandError } from '../command-error';
import { publishCertificate, readCertificate } from '../config/publish-certificate';
import { publishPages } from '../config/publish-pages';
import { loadDemoShop } from '../demo/load-demo-shop';
import { allListeners } from '../home/gateway-listeners';
import { appliedSearchPassword } from '../home/generate-settings';
import type { Home } from '../home/home';
import { hasPortConflict } from '../home/ports';
import {
  isService,
  processNames,
  processOf,
  serviceNames,
  type InstanceName,
  type ProcessName,
} from '../home/process-names';
import { readStackSettings } from '../home/stack-settings';
import { waitForGateway, waitForIndex, waitForServices, waitUntilResponding } from '../runtimes/readiness';
import type { ProcessStatus, Runtime } from '../runtimes/runtime';
import { progress, warn } from '../terminal/output';
import { checkGatewayPorts } from './check-gateway-ports';
import { runtimeOf } from './choose-runtime';
import { fetchSemanticReport, type SemanticReport } from './semantic-report';
import { readServedCertificate, waitUntilServed } from './served-certificate';
import { addMissingSettings, setUpHome, type UpOptions } from './set-up-home';
import { warmUp } from './warm-up';

export interface StackStatus {
  url: string;
  processes: ProcessStatus[];
}

/** Starts and stops one home's processes, on either runtime. A file lock serialises the commands that change them. */
export class Stack {
  constructor(readonly home: Home) {}

  /** Returns when the shop is ready. If a process cannot start, what this call started is stopped again. */
  up(options: UpOptions, signal: AbortSignal): Promise<void> {
    return this.setUpAndRun(options, signal, (runtime) => this.start(runtime, signal));
  }

  /** Starts only the named processes. A service among them may lack its dependencies, so it need only respond. */
  upOnly(names: readonly ProcessName[], options: UpOptions, signal: AbortSignal): Promise<void> {
    return this.setUpAndRun(options, signal, async (runtime) => {
      const unused = difference(names, this.home.processNames());
      if (unused.length > 0)
        throw new CommandError(problem('command.notRunning', { kind: 'unused', names: unused }));
      await this.startProcesses(runtime, names, signal);
      for (const service of names.filter(isService)) await waitUntilResponding(runtime, service, signal);
    });
  }

  down(names: readonly ProcessName[] = processNames): Promise<void> {
    const runtime = runtimeOf(this.home);
    return this.home.withLock(undefined, () => runtime.stop(names));
  }

  restart(name: ProcessName, signal: AbortSignal): Promise<void> {
    const runtime = runtimeOf(this.home);
    if (!this.home.processNames().includes(name))
      throw new CommandError(problem('command.notRunning', { kind: 'unused', names: [name] }));
    // This is checked first, so that an engine that could not start again is not stopped.
    if (name === 'search') appliedSearchPassword(this.home.settings());
    return this.home.withLock(signal, async () => {
      this.refuseUnfinishedRestore();
      addMissingSettings(this.home);
      if (name === 'gateway') {
        const isRunning = (await runtime.listeners()).includes(name);
        await checkGatewayPorts(
          this.home,
          this.home.gatewayListeners(),
          this.home.state().runtime,
          isRunning,
        );
        publishCertificate(this.home);
      }
      await runtime.restart(name, signal);
      if (name === 'gateway') this.recordGatewayPorts();
      if ((await runtime.status()).every(({ up }) => up)) {
        await waitForServices(runtime, this.serviceInstances(), signal);
        await this.waitUntilServing(runtime, signal);
      } else if (isService(name)) await waitUntilResponding(runtime, name, signal);
    });
  }

  /** Gives the running gateway the certificate and key that are in their files now. Returns once it serves them. */
  reloadCertificate(signal: AbortSignal): Promise<X509Certificate> {
    const leaf = readCertificate(readStackSettings(this.home.settings()))?.leaf;
    if (!leaf) throw new CommandError(problem('command.reloadFailed', { kind: 'noCertificate' }));
    return this.home.withLock(signal, async () => {
      if (!(await readServedCertificate(this.home)))
        throw new CommandError(problem('command.reloadFailed', { kind: 'noHttps' }));
      publishCertificate(this.home);
      await runtimeOf(this.home).reloadGateway();
      await waitUntilServed(this.home, leaf, signal);
      return leaf;
    });
  }

  async status(): Promise<StackStatus> {
    return { url: this.home.settings().HUOJIA_URL, processes: await runtimeOf(this.home).status() };
  }

  /** The status with how far search by meaning is, for which list is asked. */
  async fullStatus(): Promise<StackStatus & SemanticReport> {
    return { ...(await this.status()), ...(await fetchSemanticReport(this.home.settings())) };
  }

  private setUpAndRun(
    options: UpOptions,
    signal: AbortSignal,
    start: (runtime: Runtime) => Promise<void>,
  ): Promise<void> {
    return this.home.withLock(signal, async () => {
      this.refuseUnfinishedRestore();
      const runtime = await setUpHome(this.home, options, signal);
      try {
        await start(runtime);
      } catch (error) {
        // A port is free when it is chosen, but a shop that is starting beside this one may choose it too.
        const { replicas } = this.home.state();
        if (
          signal.aborted ||
          !(await hasPortConflict(this.home.settings(), await runtime.listeners(), replicas))
        )
          throw error;
        warn(problem('command.startWarning', { kind: 'portTaken' }));
        await start(await setUpHome(this.home, options, signal));
      }
    });
  }

  private async start(runtime: Runtime, signal: AbortSignal): Promise<void> {
    const initiallyStopped = await listStoppedProcesses(runtime);
    let isWaitingForIndex = false;
    try {
      const names = this.home.processNames();
      await this.startProcesses(runtime, names, signal);
      await runtime.stop(processNames.filter((name) => !names.includes(name)));
      await waitForServices(runtime, this.serviceInstances(), signal);
      this.home.saveState({ ...this.home.state(), hasStarted: true });
      isWaitingForIndex = true;
      await this.waitUntilServing(runtime, signal);
      isWaitingForIndex = false;
      await this.loadDemoOnce(signal);
      if (initiallyStopped.length > 0) await warmUp(this.home.settings().HUOJIA_URL, signal);
    } catch (error) {
      // The shop is left running: everything but search works without the index, and repairing the index needs the
      // servers.
      if (isWaitingForIndex && !signal.aborted) throw error;
      if (signal.aborted) progress('Stopping…');
      await runtime.stop(initiallyStopped);
      throw signal.aborted ? signal.reason : error;
    }
  }

  private async startProcesses(
    runtime: Runtime,
    names: readonly ProcessName[],
    signal: AbortSignal,
  ): Promise<void> {
    const hasGateway = names.includes('gateway');
    if (hasGateway) await publishPages(this.home);
    const hasNewCertificate = hasGateway && publishCertificate(this.home);
    // A gateway that is already running is reloaded now, in case the start fails later.
    if (hasNewCertificate) await runtime.reloadGateway();
    await runtime.start(names, signal);
    if (hasGateway) this.recordGatewayPorts();
  }

  private recordGatewayPorts(): void {
    const gatewayPorts = allListeners(this.home.gatewayListeners()).map(({ port }) => port);
    this.home.saveState({ ...this.home.state(), gatewayPorts });
  }

  private async waitUntilServing(runtime: Runtime, signal: AbortSignal): Promise<void> {
    for (const instance of this.home.instancesOf('list')) await waitForIndex(runtime, instance, signal);
    await waitForGateway(runtime, this.home.settings().HUOJIA_URL, signal);
  }

  private refuseUnfinishedRestore(): void {
    if (this.home.exists() && this.home.state().isRestoring)
      throw new CommandError(
        problem('command.unusableHome', { kind: 'unfinishedRestore', home: this.home.folder }),
      );
  }

  private serviceInstances(): InstanceName[] {
    return serviceNames.flatMap((service) => this.home.instancesOf(service));
  }

  /**
   * The demo is marked as loaded only when it is complete. An interrupted load is therefore resumed, and a finished one
   * is never repeated, which would overwrite the user's edits.
   */
  private async loadDemoOnce(signal: AbortSignal): Promise<void> {
    if (this.home.state().demo !== 'wanted') return;
    progress('Loading the demo shop…');
    await loadDemoShop({
      settings: this.home.settings(),
      picturesFolder: this.home.path('files', 'demo'),
      signal,
    });
    this.home.saveState({ ...this.home.state(), demo: 'loaded' });
  }
}

/** Lists the processes that have no instance that is running or about to be restarted. */
async function listStoppedProcesses(runtime: Runtime): Promise<ProcessName[]> {
  const [up, down] = partition(await runtime.status(), (status) => status.up || status.restarting);
  return difference(
    uniq(down.map(({ name }) => processOf(name))),
    up.map(({ name }) => processOf(name)),
  );
}
