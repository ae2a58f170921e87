import { problem } from '@huojia/messages';
import { Argument, InvalidArgumentError, type Command } from 'commander';
import { CommandError } from '../../command-error';
import { openHome } from '../../home/home';
import { processNames, withProcessPrefix, type ProcessName } from '../../home/process-names';
import { runtimeOf } from '../../stack/choose-runtime';
import { abortOnInterrupt } from '../../terminal/interruption';
import { say } from '../../terminal/language';
import { printResult, wantsJson } from '../../terminal/output';

export function addLogsCommand(program: Command): void {
  program
    .command('logs')
    .description('show the end of every log, or of one')
    .addArgument(new Argument('[name]', 'whose log').choices(processNames))
    .option('-f, --follow', 'keep printing new lines until Ctrl-C')
    .option('-n, --lines <number>', 'how many lines of each log (default: 200 of one, 20 of all)', parseCount)
    .action(
      async (name: ProcessName | undefined, options: { follow?: true; lines?: number }, command: Command) => {
        if (options.follow && wantsJson(command)) {
          throw new CommandError(problem('command.badOptions', { kind: 'jsonWithFollow' }), 2);
        }
        const home = openHome(command);
        const runtime = runtimeOf(home);
        const names = name ? [name] : home.processNames();
        const lines = options.lines ?? (name ? 200 : 20);
        if (options.follow) return runtime.followLogs(names, lines, abortOnInterrupt());

        const logs = await Promise.all(
          names.map(async (each) => [each, await runtime.recentLog(each, lines)] as const),
        );
        const text = logs.flatMap(([each, log]) =>
          log.map((line) => (name ? line : withProcessPrefix(each, line))),
        );
        printResult(command, Object.fromEntries(logs), text.join('\n'));
      },
    );
}

function parseCount(text: string): number {
  if (!/^\d+$/.test(text))
    throw new InvalidArgumentError(say(problem('command.expected', { kind: 'wholeNumber' })));
  return Number(text);
}
