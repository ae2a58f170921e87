import type { ReadinessProgress } from '@huojia/contracts';
import type { EnvValues } from '../home/env-file';
import type { InstanceName, ProcessName, ServerName, ServiceName } from '../home/process-names';

export interface ProcessStatus {
  name: InstanceName;
  pid: number | null;
  up: boolean;
  /** Whether it would be restarted after a crash. */
  supervised: boolean;
  /** Whether it has crashed, and will be started again with no command. */
  restarting: boolean;
  /** How often it has been restarted after a crash, since a command last started it. */
  restarts: number;
  crashLoop: boolean;
  /** The container's name. Only the Docker runtime sets it. */
  container?: string | null;
}

/** A service's response to `GET /health/ready`. */
export interface Health {
  ok: boolean;
  data: { dependencies?: Record<string, string>; progress?: ReadinessProgress } | null;
}

/** A command line, with the variables to add to its environment. */
export interface Invocation {
  command: readonly [program: string, ...args: string[]];
  env: EnvValues;
}

export type MysqlTool = 'client' | 'dump';

/** Runs a shop's processes, either as Docker containers or as native background processes. */
export interface Runtime {
  /**
   * Starts the processes that are not running, and replaces those whose program or settings have changed. When it
   * returns, servers accept connections and services have at least been launched.
   */
  start(names: readonly ProcessName[], signal: AbortSignal): Promise<void>;
  /** Restarts a process. A service with several instances gets a rolling restart. */
  restart(name: ProcessName, signal: AbortSignal): Promise<void>;
  /** Replaces a service with one that runs the checkout's present sources, as quickly as possible. */
  reload(service: ServiceName, signal: AbortSignal): Promise<void>;
  /** Makes the running gateway read its certificate again. It drops no connection. */
  reloadGateway(): Promise<void>;
  /** Takes no signal, because it is the cleanup that runs after an interruption. */
  stop(names: readonly ProcessName[]): Promise<void>;
  /** Deletes what the stopped shop has outside its home, and what only the runtime has the rights to delete. */
  removeData(): Promise<void>;
  status(): Promise<ProcessStatus[]>;
  /** Lists the processes that hold ports now, which may include the runtime's own supporting processes. */
  listeners(): Promise<string[]>;
  /** Returns undefined if the instance does not respond. */
  health(instance: InstanceName): Promise<Health | undefined>;
  /** Runs the work with a URL at which this machine reaches the server that the `.env` file has at `url`. */
  withServer<T>(server: ServerName, url: string, work: (url: string) => Promise<T>): Promise<T>;
  /** Returns how to run one of MySQL's command-line tools with the account in `url`. */
  mysqlTool(tool: MysqlTool, url: string, signal: AbortSignal): Promise<Invocation>;
  recentLog(name: ProcessName, lines: number): Promise<string[]>;
  /** Prints new log lines until aborted. */
  followLogs(names: readonly ProcessName[], lines: number, signal: AbortSignal): Promise<void>;
}
