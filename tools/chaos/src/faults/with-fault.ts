import { stopSupervising, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { execFileSync } from 'node:child_process';
import type { Fault } from './plan-faults';

const DOCKER_VERBS = { SIGKILL: 'kill', SIGSTOP: 'pause', SIGCONT: 'unpause' };

/**
 * Kills or freezes a process, and runs the work. A frozen process is then resumed. A killed one stays down until the
 * caller runs `shop.up()`.
 */
export async function withFault(
  shop: ScratchShop,
  { action, target }: Omit<Fault, 'ms'>,
  work: () => Promise<void>,
): Promise<void> {
  const { pid, container } = shop.processes.find(({ name }) => name === target) ?? {};
  if (!pid) throw new Error(`${target} is not running.`);
  const send = (signal: keyof typeof DOCKER_VERBS): void => {
    if (container) execFileSync('docker', [DOCKER_VERBS[signal], container]);
    // The signal goes to the whole process group, because nginx's workers would go on serving without their master.
    else process.kill(-pid, signal);
  };

  if (action === 'kill') stopSupervising(shop.home, target);
  send(action === 'kill' ? 'SIGKILL' : 'SIGSTOP');
  try {
    await work();
  } finally {
    if (action === 'freeze') send('SIGCONT');
  }
}
