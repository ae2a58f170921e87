import { problem, type Problem } from '@huojia/messages';
import { join } from 'node:path';
import { buildPrograms, builtHash } from '../../../bin/build-programs.mjs';
import { checkoutRoot } from '../../checkout';
import { CommandError } from '../../command-error';
import { writeConfig } from '../../config/write-config';
import { requireSetting } from '../../home/generate-settings';
import type { Home } from '../../home/home';
import {
  instanceNames,
  instanceNumber,
  isServer,
  isService,
  MAX_REPLICAS,
  processOf,
  type InstanceName,
  type ProcessName,
  type ServerName,
  type ServiceName,
} from '../../home/process-names';
import { readStackSettings } from '../../home/stack-settings';
import { runProgram, succeeds, type RunOptions } from '../../run-program';
import { sleepUnlessAborted } from '../../terminal/interruption';
import { progress, warn } from '../../terminal/output';
import { waitUntilReady, waitUntilResponding } from '../readiness';
import type { Health, Invocation, MysqlTool, ProcessStatus, Runtime } from '../runtime';
import {
  composeEnvironment,
  configVersions,
  containerFiles,
  PORTS_OVERRIDE,
  servingOverride,
} from './compose-files';
import { findContainer, statusOf, type Container } from './container-status';
import { deleteData, prepareDataFolders } from './data-folders';
import { fromContainer } from './host-address';
import { buildChangedImages } from './image-sources';
import { refuseCopiedHome } from './refuse-copied-home';
import { withTunnel } from './tunnel';

const SERVER_PORTS: Readonly<Record<ServerName, number>> = {
  mysql: 3306,
  redis: 6379,
  rabbitmq: 5672,
  search: 9200,
};

/** The gateway looks up a service's addresses every two seconds, so after this long it knows a restarted container's. */
const GATEWAY_LOOKUP_MS = 3500;

const DOWNLOADING: RunOptions = {
  streamTo: process.stderr,
  hint: problem('command.mirrorAdvice', { kind: 'images' }),
};

const printHealth = `fetch('http://127.0.0.1:3000/health/ready').then((r) => r.text()).then(console.log)`;

/** Runs each process in a container, as docker-compose.yml describes. Each home is a Compose project. */
export class DockerRuntime implements Runtime {
  constructor(private readonly home: Home) {}

  async start(names: readonly ProcessName[], signal: AbortSignal): Promise<void> {
    refuseCopiedHome(this.home, await this.containers());
    const files = containerFiles(this.home);
    writeConfig(this.home, files);
    const options = { signal, ...DOWNLOADING, env: configVersions(files) };
    const up = (...args: string[]): Promise<string> =>
      this.compose(
        ['--file', this.home.path('config', PORTS_OVERRIDE), 'up', '--detach', '--no-deps', ...args],
        options,
      );
    const servers = names.filter(isServer);
    const services = names.filter(isService);

    progress('Starting the containers. The first time, this downloads and builds their images…');
    await this.buildImages(services, signal);
    await prepareDataFolders(this.home, servers, (args) => this.compose(args));
    if (servers.length > 0) await up(...servers);
    for (const server of servers) await this.waitUntilHealthy(server, signal);
    const { replicas = 1 } = this.home.state();
    const scale = replicas > 1 ? services.flatMap((service) => ['--scale', `${service}=${replicas}`]) : [];
    await this.removeSurplusInstances(services);
    if (services.length > 0) await up(...scale, ...services);
    // The gateway starts last, so that its first lookup finds the services.
    if (!names.includes('gateway')) return;
    await up('gateway');
    await this.waitUntilHealthy('gateway', signal);
    await this.warnIfLegacyShopIsUnreachable();
  }

  async restart(name: ProcessName, signal: AbortSignal): Promise<void> {
    const instances = (await this.status()).filter((status) => processOf(status.name) === name);
    if (instances.length === 1 || instances.some(({ container }) => !container)) {
      await this.buildImages([name].filter(isService), signal);
      if (instances.length === 1) await this.stop([name]);
      return this.start([name], signal);
    }
    for (const { name: instance, container } of instances) {
      await runProgram('docker', ['restart', container ?? ''], { signal });
      await waitUntilResponding(this, instance, signal);
      await sleepUnlessAborted(GATEWAY_LOOKUP_MS, signal);
    }
  }

  async reload(service: ServiceName, signal: AbortSignal): Promise<void> {
    await buildPrograms(checkoutRoot, [service]);
    const name = `serve/${service}.json`;
    const build = builtHash(checkoutRoot, service) ?? '';
    writeConfig(this.home, { [name]: servingOverride(service, join(checkoutRoot, 'dist', service), build) });
    await this.compose(['--file', this.home.path('config', name), 'up', '--detach', '--no-deps', service], {
      signal,
    });
  }

  /** `docker kill` is not used, because after any signal from it Docker would no longer restart the container. */
  async reloadGateway(): Promise<void> {
    if ((await this.listeners()).includes('gateway'))
      await this.compose(['exec', '-T', 'gateway', 'sh', '-c', 'kill -HUP 1']);
  }

  /** The containers are kept, because their logs would go with them. */
  async stop(names: readonly ProcessName[]): Promise<void> {
    if (names.length > 0) refuseCopiedHome(this.home, await this.containers());
    // The servers stop last, so that in-flight requests can finish.
    for (const phase of [names.filter((name) => !isServer(name)), names.filter(isServer)])
      if (phase.length > 0) await this.compose(['stop', ...phase]);
  }

  async removeData(): Promise<void> {
    await this.compose(['down', '--volumes', '--rmi', 'local']);
    await deleteData(this.home, (args) => this.compose(args));
  }

  async status(): Promise<ProcessStatus[]> {
    const containers = await this.containers();
    return this.home
      .processNames()
      .flatMap((process) => this.home.instancesOf(process))
      .map((name) => statusOf(name, containers));
  }

  async listeners(): Promise<string[]> {
    return (await this.status()).filter(({ up }) => up).map(({ name }) => name);
  }

  /** The request is made inside the container, because only the gateway's port is published. */
  health(instance: InstanceName): Promise<Health | undefined> {
    return this.compose(
      ['exec', '-T', '--index', instanceNumber(instance), processOf(instance), 'node', '-e', printHealth],
      {
        signal: AbortSignal.timeout(10_000),
      },
    )
      .then((text) => JSON.parse(text) as Health)
      .catch(() => undefined);
  }

  async withServer<T>(server: ServerName, url: string, work: (url: string) => Promise<T>): Promise<T> {
    return withTunnel(await this.runningContainerOf(server), SERVER_PORTS[server], (port) =>
      work(Object.assign(new URL(url), { port }).href.replace(/\/$/, '')),
    );
  }

  async mysqlTool(tool: MysqlTool, url: string): Promise<Invocation> {
    const { username, password } = new URL(url);
    const exec = ['exec', '--interactive', '--env', 'MYSQL_PWD', await this.runningContainerOf('mysql')];
    const program = tool === 'dump' ? 'mariadb-dump' : 'mariadb';
    return {
      command: ['docker', ...exec, program, '--no-defaults', '--host=127.0.0.1', `--user=${username}`],
      env: { MYSQL_PWD: password },
    };
  }

  async recentLog(name: ProcessName, lines: number): Promise<string[]> {
    const log = await this.compose(['logs', '--no-color', '--no-log-prefix', '--tail', String(lines), name]);
    return log.split('\n').filter(Boolean);
  }

  async followLogs(names: readonly ProcessName[], lines: number, signal: AbortSignal): Promise<void> {
    const prefix = names.length === 1 ? ['--no-log-prefix'] : [];
    let from = ['--tail', String(lines)];
    // Compose stops following when the containers stop, as they do at each reload.
    do {
      await succeeds(
        this.compose(['logs', '--follow', ...prefix, ...from, ...names], {
          signal,
          streamTo: process.stdout,
        }),
      );
      from = ['--since', new Date().toISOString()];
    } while (await sleepUnlessAborted(1000, signal));
  }

  /** Compose would first recreate them with the new settings, in which two could ask for one port. */
  private async removeSurplusInstances(services: readonly ServiceName[]): Promise<void> {
    const containers = await this.containers();
    const surplus = services
      .flatMap((service) => instanceNames(service, MAX_REPLICAS).slice(this.home.instancesOf(service).length))
      .flatMap((instance) => findContainer(instance, containers)?.Name ?? []);
    if (surplus.length > 0) for (const verb of ['stop', 'rm']) await runProgram('docker', [verb, ...surplus]);
  }

  /** Call it before anything is stopped, so that a slow or failed build leaves a running shop as it is. */
  private buildImages(services: readonly ServiceName[], signal: AbortSignal): Promise<void> {
    return buildChangedImages(this.home, services, (changed) =>
      this.compose(['build', ...changed], { signal, ...DOWNLOADING }),
    );
  }

  /** Compose's own `--wait` fails at once on a container that is recovering, and does not say why one exited. */
  private waitUntilHealthy(name: ProcessName, signal: AbortSignal): Promise<void> {
    const findProblem = async (): Promise<Problem | undefined> => {
      const state = findContainer(name, await this.containers())?.State;
      return state?.Status === 'running' && state.Health?.Status === 'healthy'
        ? undefined
        : problem('command.notReady', { kind: 'unhealthy' });
    };
    return waitUntilReady(this, name, findProblem, signal);
  }

  /** On Linux, a container cannot reach a server that listens only on this machine's loopback. */
  private async warnIfLegacyShopIsUnreachable(): Promise<void> {
    const url = readStackSettings(this.home.settings()).LEGACY_URL;
    if (url === undefined || fromContainer(url) === url) return;
    const probe = [
      'curl',
      '--noproxy',
      '*',
      '--silent',
      '--insecure',
      '--head',
      '--max-time',
      '5',
      fromContainer(url),
    ];
    if (!(await succeeds(this.compose(['exec', '-T', 'gateway', ...probe]))))
      warn(problem('command.startWarning', { kind: 'legacyUnreachable', url }));
  }

  private async runningContainerOf(server: ServerName): Promise<string> {
    const { up, container } = statusOf(server, await this.containers());
    if (!up || !container)
      throw new CommandError(problem('command.notRunning', { kind: 'stopped', name: server }));
    return container;
  }

  private async containers(): Promise<Container[]> {
    const project = requireSetting(this.home.settings(), 'COMPOSE_PROJECT_NAME');
    const filters = [`project=${project}`, 'oneoff=False'].map(
      (label) => `--filter=label=com.docker.compose.${label}`,
    );
    const list = async (): Promise<Container[]> => {
      const ids = (await runProgram('docker', ['ps', '--all', '--quiet', ...filters]))
        .split(/\s+/)
        .filter(Boolean);
      return ids.length === 0
        ? []
        : (JSON.parse(await runProgram('docker', ['inspect', ...ids])) as Container[]);
    };
    // A container may be replaced between the two calls.
    return list().catch(list);
  }

  private compose(args: readonly string[], options: RunOptions = {}): Promise<string> {
    const files = ['docker-compose.yml', ...(this.home.state().dev ? ['docker-compose.dev.yml'] : [])];
    return runProgram('docker', ['compose', ...files.flatMap((file) => ['--file', file]), ...args], {
      ...options,
      cwd: checkoutRoot,
      env: { ...composeEnvironment(this.home), ...options.env },
    });
  }
}
