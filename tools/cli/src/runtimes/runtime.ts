import type { ReadinessProgress } from '@huojia/contracts';
import type { InstanceName, ProcessName, ServiceName } from '../home/process-names';

export interface ProcessStatus {
  name: InstanceName;
  pid: number | null;
  up: boolean;
  /** The container's name. Only the Docker runtime sets it. */
  container?: string | null;
}

/** A service's response to `GET /health/ready`. */
export interface Health {
  ok: boolean;
  data: { dependencies?: Record<string, string>; progress?: ReadinessProgress } | null;
}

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
  /** Takes no signal, because it is the cleanup that runs after an interruption. */
  stop(names: readonly ProcessName[]): Promise<void>;
  status(): Promise<ProcessStatus[]>;
  /** Lists the processes that hold ports now, which may include the runtime's own supporting processes. */
  listeners(): Promise<string[]>;
  /** Returns undefined if the instance does not respond. */
  health(instance: InstanceName): Promise<Health | undefined>;
  recentLog(name: ProcessName, lines: number): Promise<string[]>;
  /** Prints new log lines until aborted. */
  followLogs(names: readonly ProcessName[], lines: number, signal: AbortSignal): Promise<void>;
}
