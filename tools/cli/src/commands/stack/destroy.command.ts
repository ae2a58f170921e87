import { problem } from '@huojia/messages';
import type { Command } from 'commander';
import { readdirSync, rmdirSync, rmSync } from 'node:fs';
import { CommandError } from '../../command-error';
import { openHome } from '../../home/home';
import { processNames } from '../../home/process-names';
import { runtimeOf } from '../../stack/choose-runtime';
import { confirm } from '../../terminal/confirm';
import { say } from '../../terminal/language';
import { printResult } from '../../terminal/output';

/** Anything else in the home, such as a backup, is the user's. */
const OWN_ENTRIES = [
  'data',
  'files',
  'models',
  'config',
  'logs',
  'run',
  'table-sources.json',
  '.env',
  'home.json',
];

export function addDestroyCommand(program: Command): void {
  program
    .command('destroy')
    .description(
      'stop the shop and delete its data, settings and containers; external servers are left as they are',
    )
    .option('--yes', 'do not ask')
    .action(async ({ yes }: { yes?: true }, command: Command) => {
      const home = openHome(command);
      const runtime = runtimeOf(home);
      if (!(yes ?? (await confirm(say(problem('command.destroy', { kind: 'question', home: home.folder }))))))
        throw new CommandError(problem('command.destroy', { kind: 'declined' }), 2);
      await home.withLock(undefined, async () => {
        await runtime.stop(processNames);
        await runtime.removeData();
        for (const name of OWN_ENTRIES) rmSync(home.path(name), { recursive: true, force: true });
      });
      if (readdirSync(home.folder).length === 0) rmdirSync(home.folder);
      printResult(command, { deleted: home.folder }, `Deleted the shop in ${home.folder}.`);
    });
}
