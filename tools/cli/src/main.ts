/** The entry point of the `huojia` command. It registers the subcommands, and turns their errors into exit codes. */
import { ShopUnavailableError } from '@huojia/catalogue-file';
import { Command, CommanderError } from 'commander';
import { isInstalled } from './checkout';
import { CommandError } from './command-error';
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
import { progress } from './terminal/output';

const program = new Command('huojia')
  .description('Runs a Huojia shop, fills it and searches it.')
  .option(
    '--home <dir>',
    "the shop's folder (default: HUOJIA_HOME, or .huojia in the checkout, or ~/.huojia)",
  )
  .option('--json', 'print the result as one JSON value')
  .configureHelp({ showGlobalOptions: true })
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

// A closed terminal or pipe must not end a command that still has processes to stop.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    // Commander has already printed the help or the usage error.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  // Errors of system calls, such as a full disk or a forbidden folder, are clear without a stack trace.
  const failure = error instanceof Error ? error : new Error(String(error));
  const isUnexpected =
    !(failure instanceof CommandError || failure instanceof ShopUnavailableError) &&
    !('syscall' in failure) &&
    failure.name !== 'AbortError';
  progress(isUnexpected ? (failure.stack ?? failure.message) : failure.message);
  if (program.opts<{ json?: boolean }>().json) console.log(JSON.stringify({ error: failure.message }));
  process.exitCode = failure instanceof CommandError ? failure.exitCode : 1;
});
