import { rmSync } from 'node:fs';
import { join } from 'node:path';

/** Keeps the native supervisor from restarting a process that is about to be killed, so that an outage lasts until `up`. */
export function stopSupervising(home: string, name: string): void {
  rmSync(join(home, 'run', `${name}.json`), { force: true });
}
