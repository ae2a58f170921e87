import { join } from 'node:path';
import { buildPrograms, builtHash } from '../../../bin/build-programs.mjs';
import { checkoutRoot } from '../../checkout';
import { writeConfig } from '../../config/write-config';
import type { Home } from '../../home/home';
import {
  isService,
  processNames,
  processOf,
  type InstanceName,
  type ProcessName,
  type ServiceName,
} from '../../home/process-names';
import { runProgram, succeeds, type RunOptions } from '../../run-program';
import { sleepUnlessAborted } from '../../terminal/interruption';
import { progress } from '../../terminal/output';
import { waitUntilResponding } from '../readiness';
import type { Health, ProcessStatus, Runtime } from '../runtime';
import { composeEnvironment, containerFiles, servingOverride } from './compose-files';

interface Container {
  Name: string;
  State: { Status: string; Pid: number };
  Config: { Labels: Record<string, string> };
}

const printHealth = `fetch('http://127.0.0.1:3000/health/ready').then((r) => r.text()).then(console.log)`;

const instanceNumber = (instance: InstanceName): string => instance.split('-')[1] ?? '1';

/** Returns the reason and how to fix it, or undefined if Docker can be used. */
export async function whyDockerIsUnavailable(): Promise<string | undefined> {
  const works = (...args: string[]): Promise<boolean> =>
    succeeds(runProgram('docker', args, { signal: AbortSignal.timeout(20_000) }));
  if (!(await works('--version')))
    return 'Docker is not installed. Install it, or use --runtime native in a new home.';
  if (!(await works('info'))) {
    return 'No Docker engine answers. Start Docker, and check that `docker info` works for this user.';
  }
  if (!(await works('compose', 'version')))
    return 'Docker Compose is missing. Install the Compose plugin for Docker.';
  return undefined;
}

/** Runs each process in a container, as docker-compose.yml describes. Each home is a Compose project. */
export class DockerRuntime implements Runtime {
  constructor(private readonly home: Home) {}

  async start(names: readonly ProcessName[], signal: AbortSignal): Promise<void> {
    writeConfig(this.home, containerFiles(this.home.settings()));
    const hint = 'If a download failed, set HUOJIA_IMAGE_PREFIX and HUOJIA_NPM_REGISTRY to mirrors.';
    const options = { signal, streamTo: process.stderr, hint };
    const services = names.filter(isService);
    const others = names.filter((name) => !isService(name));
    progress('Starting the containers. The first time, this downloads and builds their images…');
    if (others.length > 0) await this.compose(['up', '--detach', '--no-deps', '--wait', ...others], options);
    // There is no --wait here: the caller waits for more than a health check covers, and reports why a service failed.
    const { replicas = 1 } = this.home.state();
    const scale = replicas > 1 ? services.flatMap((service) => ['--scale', `${service}=${replicas}`]) : [];
    if (services.length > 0)
      await this.compose(['up', '--detach', '--no-deps', '--build', ...scale, ...services], options);
  }

  async restart(name: ProcessName, signal: AbortSignal): Promise<void> {
    const instances = (await this.status()).filter((status) => processOf(status.name) === name);
    if (instances.length === 1 || instances.some(({ container }) => !container)) {
      if (instances.length === 1) await this.stop([name]);
      return this.start([name], signal);
    }
    for (const { name: instance, container } of instances) {
      await runProgram('docker', ['restart', container ?? ''], { signal });
      await waitUntilResponding(this, instance, signal);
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

  async stop(names: readonly ProcessName[]): Promise<void> {
    if (names.length === 0) return;
    await this.compose(names.length === processNames.length ? ['down'] : ['stop', ...names]);
  }

  async status(): Promise<ProcessStatus[]> {
    const containers = await this.containers();
    return this.home
      .processNames()
      .flatMap((process) => this.home.instancesOf(process))
      .map((name) => {
        const found = containers.find(
          ({ Config: { Labels } }) =>
            Labels['com.docker.compose.service'] === processOf(name) &&
            (Labels['com.docker.compose.container-number'] ?? '1') === instanceNumber(name),
        );
        const up = found?.State.Status === 'running';
        return {
          name,
          pid: up ? found.State.Pid : null,
          up,
          container: found?.Name.replace(/^\//, '') ?? null,
        };
      });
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

  private async containers(): Promise<Container[]> {
    const list = async (): Promise<Container[]> => {
      const ids = (await this.compose(['ps', '--all', '--quiet'])).split(/\s+/).filter(Boolean);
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
      env: composeEnvironment(this.home),
    });
  }
}
