import { problem } from '@huojia/messages';
import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import { openHome } from '../../home/home';
import { DEFAULT_GATEWAY_PORT, isPort } from '../../home/ports';
import { engineNames, MAX_REPLICAS, processNames, type ProcessName } from '../../home/process-names';
import type { UpOptions } from '../../stack/set-up-home';
import { Stack } from '../../stack/stack';
import { abortOnInterrupt, sleepUnlessAborted } from '../../terminal/interruption';
import { say } from '../../terminal/language';
import { printResult, progress } from '../../terminal/output';
import { describeCrashes, formatReadyShop } from './format-status';

const noDemoOption = (): Option => new Option('--no-demo', 'never load the demo shop into this home');

export function addUpCommands(program: Command): void {
  withUpOptions(program.command('start'))
    .description('start the shop and stay in the foreground until Ctrl-C (this is `npm start`)')
    .addOption(noDemoOption())
    .action(async (options: UpOptions, command: Command) => {
      const signal = abortOnInterrupt();
      const stack = await startShop(options, command, signal);
      progress(say(problem('command.ready', { kind: 'howToStop' })));
      try {
        await monitorProcesses(stack, signal);
      } finally {
        progress('Stopping…');
        await stack.down();
      }
    });

  withUpOptions(program.command('up'))
    .description('start in the background whatever is not running, and return when the shop is ready')
    .addOption(noDemoOption())
    .addArgument(new Argument('[names...]', 'start only these, such as the servers').choices(processNames))
    .action(async (names: ProcessName[], options: UpOptions, command: Command) => {
      if (names.length === 0) {
        await startShop(options, command, abortOnInterrupt());
        return;
      }
      const stack = new Stack(openHome(command));
      await stack.upOnly(names, options, abortOnInterrupt());
      printResult(command, await stack.fullStatus(), `Started ${names.join(', ')}.`);
    });
}

export function withUpOptions(command: Command): Command {
  return command
    .option(
      '--port <number>',
      `the gateway's port (at first ${DEFAULT_GATEWAY_PORT}, then the last used)`,
      parsePort,
    )
    .addOption(
      new Option('--runtime <name>', 'by default native on Debian and Ubuntu, and docker elsewhere').choices([
        'docker',
        'native',
      ]),
    )
    .addOption(
      new Option('--engine <name>', 'the search engine (at first elasticsearch, then the last used)').choices(
        engineNames,
      ),
    )
    .option(
      '--replicas <number>',
      'instances of each service (at first 1, then the last used)',
      parseReplicas,
    )
    .addOption(
      new Option('--semantic <on|off>', 'search by meaning too (at first off, then the last used)').choices([
        'on',
        'off',
      ]),
    )
    .option('--dev', 'under Docker, also open every server and service on loopback');
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || !isPort(Number(text)))
    throw new InvalidArgumentError(say(problem('command.expected', { kind: 'fromOne', max: 65_535 })));
  return Number(text);
}

function parseReplicas(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_REPLICAS) return Number(text);
  throw new InvalidArgumentError(say(problem('command.expected', { kind: 'fromOne', max: MAX_REPLICAS })));
}

async function startShop(options: UpOptions, command: Command, signal: AbortSignal): Promise<Stack> {
  const stack = new Stack(openHome(command));
  await stack.up(options, signal);
  printResult(command, await stack.fullStatus(), formatReadyShop(stack.home));
  return stack;
}

/** Reports each process that crashes or stops, until the user interrupts or `huojia down` has stopped everything. */
async function monitorProcesses(stack: Stack, signal: AbortSignal): Promise<void> {
  let reported: string[] = [];
  while (await sleepUnlessAborted(2000, signal)) {
    const { processes } = await stack.status();
    if (processes.every(({ up, restarting }) => !up && !restarting)) return;
    const lines = processes.flatMap((status) => {
      const state =
        describeCrashes(status) ??
        (status.up ? undefined : say(problem('command.processWarning', { kind: 'stopped' })));
      return state === undefined ? [] : `${status.name}: ${state}`;
    });
    for (const line of lines) if (!reported.includes(line)) progress(line);
    reported = lines;
  }
}
