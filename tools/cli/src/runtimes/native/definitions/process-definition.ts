import { connect } from 'node:net';
import { requireSetting } from '../../../home/generate-settings';
import type { Home, Settings } from '../../../home/home';
import { portSetting } from '../../../home/ports';
import type { InstanceName } from '../../../home/process-names';
import type { StackSettings } from '../../../home/stack-settings';
import type { LaunchSpec } from '../process-records';

export interface DefinitionContext {
  home: Home;
  settings: Settings;
  stack: StackSettings;
  /** Where the distribution's packages are unpacked. */
  root: string;
  signal: AbortSignal;
}

/** How to run one process natively. A running process is replaced when its `launch` or `files` have changed. */
export interface ProcessDefinition {
  launch: LaunchSpec;
  /** Configuration files, keyed by path under the home's `config` folder. */
  files?: Readonly<Record<string, string>>;
  /** Runs before each start, after the files have been written. */
  prepare?: () => Promise<void> | void;
  isReady?: () => Promise<boolean>;
  afterReady?: () => void;
}

export function portOf(settings: Settings, name: InstanceName | 'epmd'): number {
  return Number(requireSetting(settings, portSetting(name)));
}

/** Whether the server's first bytes, after we have sent `greeting`, are the expected ones. */
export function respondsTo(port: number, greeting: string, expected: RegExp): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ host: '127.0.0.1', port, timeout: 2000 }, () =>
      socket.write(greeting, 'latin1'),
    );
    socket.on('data', (data) => {
      resolve(expected.test(data.toString('latin1')));
      socket.destroy();
    });
    socket.on('timeout', () => socket.destroy());
    socket.on('error', () => resolve(false));
    socket.on('close', () => resolve(false));
  });
}
