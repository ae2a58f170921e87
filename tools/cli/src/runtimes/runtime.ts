import type { ReadinessProgress } from '@huojia/contracts';
import type { InstanceName, ProcessName, ServiceName } from '../home/process-names';

export interface ProcessStatus {
  name: InstanceName;
  pid: number | null;
  up: boolean;
  /** Only under Docker. */
  container?: string | null;
}

/** A service's answer to `GET /health/ready`. */
export interface Health {
  ok: boolean;
  data: { dependencies?: Record<string, string>; progress?: ReadinessProgress } | null;
}

/** A way to run the stack: containers, or private processes. */
export interface Runtime {
  /**
   * Starts those that are not running, and replaces those whose program or settings have changed.
   * When it returns, servers accept connections and services have at least been launched.
   */
  start(names: readonly ProcessName[], signal: AbortSignal): Promise<void>;
  /** A service's copies go one at a time, each when the last is back. */
  restart(name: ProcessName, signal: AbortSignal): Promise<void>;
  /** Replaces a service with one that runs the checkout's present sources, as quickly as possible. */
  reload(service: ServiceName, signal: AbortSignal): Promise<void>;
  /** Cannot be interrupted: it is what runs after an interruption. */
  stop(names: readonly ProcessName[]): Promise<void>;
  status(): Promise<ProcessStatus[]>;
  /** The names of what holds ports now, which may include a runtime's own supporting processes. */
  listeners(): Promise<string[]>;
  /** Undefined while the service does not answer. */
  health(instance: InstanceName): Promise<Health | undefined>;
  recentLog(name: ProcessName, lines: number): Promise<string[]>;
  /** Prints new log lines until aborted. */
  followLogs(names: readonly ProcessName[], lines: number, signal: AbortSignal): Promise<void>;
}
