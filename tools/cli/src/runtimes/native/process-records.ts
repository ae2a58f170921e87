import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import type { EnvValues } from '../../home/env-file';
import type { Home } from '../../home/home';
import type { ProcessIdentity } from './procfs';

export interface LaunchSpec {
  command: readonly string[];
  /**
   * The complete environment. Nothing is inherited, so the user's REDIS_*, RABBITMQ_* or JAVA_* cannot affect our
   * servers.
   */
  env: EnvValues;
  /** The default is the home. */
  cwd?: string;
  /** The log's name, if it differs from the process's. The instances of a service share one log. */
  log?: string;
}

/** The crashes of a process since a command last started it. */
export interface CrashHistory {
  restarts: number;
  /** The crashes since the process last stayed up for a while. */
  inARow: number;
  lastRestartAt?: number;
  /** It is set while the process waits to be restarted. */
  nextRestartAt?: number;
}

export interface ProcessRecord extends ProcessIdentity {
  /** The hash of the process's configuration. */
  fingerprint: string;
  /** What the supervisor restarts. A process that is being stopped has none, nor has one that the first release started. */
  launch?: LaunchSpec;
  crashes?: CrashHistory;
}

/** Keeps a file in the home's `run` folder for each process that should be running. Stopping a process removes it. */
export class ProcessRecords {
  constructor(private readonly home: Home) {}

  names(): string[] {
    const folder = this.home.path('run');
    const files = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : [];
    return files.filter((file) => file.endsWith('.json')).map((file) => file.slice(0, -'.json'.length));
  }

  read(name: string): ProcessRecord | undefined {
    try {
      const record = JSON.parse(readFileSync(this.pathOf(name), 'utf8')) as ProcessRecord & { home: string };
      return record.home === this.homeIdentity() ? record : undefined;
    } catch (error) {
      // A power cut can leave the file empty, and no process survives one.
      if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === 'ENOENT')
        return undefined;
      throw error;
    }
  }

  write(name: string, record: ProcessRecord): void {
    const content = JSON.stringify({ ...record, home: this.homeIdentity() });
    // The launch holds the process's secrets.
    writeFileSync(`${this.pathOf(name)}.new`, content, { mode: 0o600 });
    renameSync(`${this.pathOf(name)}.new`, this.pathOf(name));
  }

  remove(name: string): void {
    rmSync(this.pathOf(name), { force: true });
  }

  /** Identifies the home's folder, so that a copied home does not mistake the original's processes for its own. */
  private homeIdentity(): string {
    const { dev, ino } = statSync(this.home.folder);
    return `${dev}:${ino}`;
  }

  private pathOf(name: string): string {
    return this.home.path('run', `${name}.json`);
  }
}
