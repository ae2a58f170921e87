import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';

/** Stops the processes of each home, and deletes it. */
export async function removeHomes(homes) {
  await Promise.all(
    homes.map(async (home) => {
      // The built program is run directly, so that this works while the CLI's sources do not compile.
      const args = ['dist/cli/main.js', 'destroy', '--yes', '--home', home];
      await once(spawn(process.execPath, args, { stdio: 'ignore' }), 'exit');
      await rm(home, { recursive: true, force: true });
    }),
  );
}
