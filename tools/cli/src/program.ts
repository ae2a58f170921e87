import { Command } from 'commander';
import { isInstalled } from './checkout';
import { addBackupCommands } from './commands/backup/backup.command';
import { addDoctorCommand } from './commands/doctor/doctor.command';
import { addEvalCommand } from './commands/eval/eval.command';
import { addExportCommand } from './commands/export/export.command';
import { addImportCommand } from './commands/import/import.command';
import { addPricesCommands } from './commands/prices/prices.command';
import { addSearchCommand } from './commands/search/search.command';
import { addSqlCommand } from './commands/sql/sql.command';
import { addControlCommands } from './commands/stack/control.command';
import { addDestroyCommand } from './commands/stack/destroy.command';
import { addLogsCommand } from './commands/stack/logs.command';
import { addServeCommand } from './commands/stack/serve.command';
import { addUpCommands } from './commands/stack/up.command';
import { addSyncCommands } from './commands/sync/sync.command';
import { addSystemdCommand } from './commands/systemd/systemd.command';
import { addTableCommands } from './commands/table/table.command';
import { addTestBrowserCommand } from './commands/test-browser/test-browser.command';

/** Registers the subcommands. The program prints no error, and throws it instead. */
export function createProgram(): Command {
  const program = new Command('huojia')
    .description('Runs a Huojia shop, fills it and searches it.')
    .option(
      '--home <dir>',
      "the shop's folder (default: HUOJIA_HOME, or .huojia in the checkout, or ~/.huojia)",
    )
    .option('--json', 'print the result as one JSON value')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();

  addUpCommands(program);
  addControlCommands(program);
  addLogsCommand(program);
  addDestroyCommand(program);
  addBackupCommands(program);
  addDoctorCommand(program);
  addSystemdCommand(program);
  addImportCommand(program);
  addExportCommand(program);
  addPricesCommands(program);
  addSearchCommand(program);
  addSqlCommand(program);
  addTableCommands(program);
  addEvalCommand(program);
  addSyncCommands(program);
  if (!isInstalled) {
    addServeCommand(program);
    addTestBrowserCommand(program);
  }
  return program;
}
