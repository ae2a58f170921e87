import type { Command } from 'commander';
import { statSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { checkoutRoot } from '../../checkout';
import { openHome } from '../../home/home';
import { runProgram } from '../../run-program';
import { printResult } from '../../terminal/output';
import { renderUnit } from './systemd-unit';

export function addSystemdCommand(program: Command): void {
  program
    .command('systemd-unit')
    .description('print a systemd unit that starts this shop at boot')
    .action(async (_options: unknown, command: Command) => {
      const home = openHome(command);
      const usesDocker = home.state().runtime === 'docker';
      // The home's owner runs the shop, even if this command runs under sudo.
      const user = (await runProgram('id', ['-nu', String(statSync(home.path('.env')).uid)])).trim();
      const inherited = (process.env['PATH'] ?? '')
        .split(delimiter)
        .filter((folder) => isAbsolute(folder) && !folder.includes('node_modules'));
      const unit = renderUnit({
        home: home.folder,
        command: [process.execPath, join(checkoutRoot, 'tools/cli/bin/huojia.mjs')],
        user,
        path: [...new Set([dirname(process.execPath), ...inherited])].join(delimiter),
        usesDocker,
      });
      printResult(command, { unit }, unit.trimEnd());
    });
}
