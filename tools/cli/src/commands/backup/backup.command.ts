import { problem } from '@huojia/messages';
import type { Command } from 'commander';
import { statSync } from 'node:fs';
import { backUp } from '../../backup/back-up';
import { restore } from '../../backup/restore';
import { openHome } from '../../home/home';
import type { UpOptions } from '../../stack/set-up-home';
import { Stack } from '../../stack/stack';
import { abortOnInterrupt } from '../../terminal/interruption';
import { say } from '../../terminal/language';
import { printResult } from '../../terminal/output';
import { resolveUserPath } from '../../terminal/resolve-user-path';
import { formatReadyShop } from '../stack/format-status';
import { withUpOptions } from '../stack/up.command';

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description("write the running shop's databases, settings and files to one archive")
    .argument('<file>', 'the archive to write, such as shop.tar.gz')
    .action(async (name: string, _options: unknown, command: Command) => {
      const file = resolveUserPath(name);
      const { time } = await backUp(openHome(command), file, abortOnInterrupt());
      const { size: bytes } = statSync(file);
      const text = say(
        problem('command.backupNotice', { kind: 'written', file, megabytes: (bytes / 1e6).toFixed(1) }),
      );
      printResult(command, { file, bytes, time }, text);
    });

  withUpOptions(program.command('restore'))
    .description('make a shop from a backup, in a new home, and return when search is complete')
    .argument('<file>', 'an archive that `huojia backup` wrote')
    .action(async (name: string, options: UpOptions, command: Command) => {
      const home = openHome(command);
      const { time, disabledWebhooks } = await restore(
        home,
        resolveUserPath(name),
        options,
        abortOnInterrupt(),
      );
      const status = await new Stack(home).fullStatus();
      const lines = [say(problem('command.backupNotice', { kind: 'restored', time })), formatReadyShop(home)];
      if (disabledWebhooks > 0)
        lines.push(say(problem('command.backupNotice', { kind: 'webhooksDisabled' })));
      printResult(command, { ...status, time, disabledWebhooks }, lines.join('\n'));
    });
}
