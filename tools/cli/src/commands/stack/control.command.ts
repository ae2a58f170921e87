import { Argument, type Command } from 'commander';
import { openHome } from '../../home/home';
import { processNames, type ProcessName } from '../../home/process-names';
import { Stack } from '../../stack/stack';
import { abortOnInterrupt } from '../../terminal/interruption';
import { printResult } from '../../terminal/output';
import { formatStatus } from './format-status';

export function addControlCommands(program: Command): void {
  program
    .command('down')
    .description('stop everything, or only what is named, and keep the data')
    .addArgument(new Argument('[names...]', 'what to stop').choices(processNames))
    .action(async (names: ProcessName[], _options: unknown, command: Command) => {
      const stack = new Stack(openHome(command));
      if (!stack.home.exists()) {
        printResult(
          command,
          { url: null, processes: [], semantic: null },
          `Nothing is running in ${stack.home.folder}.`,
        );
        return;
      }
      await stack.down(names.length > 0 ? names : processNames);
      printResult(
        command,
        await stack.fullStatus(),
        `Stopped ${names.join(', ') || 'the shop'}. The data is kept.`,
      );
    });

  program
    .command('status')
    .description('show what is running; the exit status is 1 if anything is down or in a crash loop')
    .action(async (_options: unknown, command: Command) => {
      const status = await new Stack(openHome(command)).fullStatus();
      printResult(command, status, formatStatus(status));
      if (status.processes.some(({ up, crashLoop }) => !up || crashLoop)) process.exitCode = 1;
    });

  program
    .command('restart')
    .description('stop one process if it is running, and start it: one instance at a time, if it has several')
    .addArgument(new Argument('<name>', 'what to restart').choices(processNames))
    .action(async (name: ProcessName, _options: unknown, command: Command) => {
      const stack = new Stack(openHome(command));
      await stack.restart(name, abortOnInterrupt());
      printResult(command, await stack.fullStatus(), `Restarted ${name}.`);
    });

  program
    .command('reload')
    .description('make the gateway serve its renewed certificate, with no restart')
    .action(async (_options: unknown, command: Command) => {
      const certificate = await new Stack(openHome(command)).reloadCertificate(abortOnInterrupt());
      const validTo = new Date(certificate.validTo).toISOString();
      const result = { names: certificate.subjectAltName ?? null, validTo };
      printResult(command, result, `The gateway serves a certificate that is valid until ${validTo}.`);
    });
}
