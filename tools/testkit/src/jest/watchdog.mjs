// Removes the temporary homes if Jest ends without its teardown, as it does on Ctrl-C or when Nx stops it.
// Arguments: Jest's process id, then the homes.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { removeHomes } from './remove-homes.mjs';

const [jestPid, ...homes] = process.argv.slice(2);
const remainingHomes = () => homes.filter((home) => existsSync(home));

function isJestRunning() {
  try {
    return process.kill(Number(jestPid), 0);
  } catch {
    return false;
  }
}

if (!process.env.HUOJIA_WATCHDOG_ORPHANED) {
  // Nx kills all of Jest's descendants, so the watching is done by a second, orphaned process.
  const env = { ...process.env, HUOJIA_WATCHDOG_ORPHANED: 'true' };
  spawn(process.execPath, process.argv.slice(1), { env, detached: true, stdio: 'ignore' }).unref();
} else {
  while (isJestRunning() && remainingHomes().length > 0) await sleep(250);
  await removeHomes(remainingHomes());
}
