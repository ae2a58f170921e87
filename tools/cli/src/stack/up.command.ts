import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import { openHome } from '../home/home';
import { DEFAULT_GATEWAY_PORT, isPort } from '../home/ports';
import { printResult, progress } from '../output';
import { describeReadyShop } from './describe-status';
import { catchInterruption, pause } from './interruption';
import { engineNames, MAX_REPLICAS, processNames, processOf, type ProcessName } from './process-names';
import type { UpOptions } from './set-up-home';
import { Stack } from './stack';

export function addUpCommands(program: Command): void {
  withUpOptions(program.command('start'))
    .description('start the shop and stay in front until Ctrl-C (this is `npm start`)')
    .action(async (options: UpOptions, command: Command) => {
      const signal = catchInterruption();
      const stack = await bringUp(options, command, signal);
      progress('Press Ctrl-C to stop. The data is kept.');
      try {
        await watchOver(stack, signal);
      } finally {
        progress('Stopping…');
        await stack.down();
      }
    });

  withUpOptions(program.command('up'))
    .description('start in the background whatever is not running, and return when the shop is ready')
    .addArgument(new Argument('[names...]', 'start only these, such as the servers').choices(processNames))
    .action(async (names: ProcessName[], options: UpOptions, command: Command) => {
      if (names.length === 0) {
        await bringUp(options, command, catchInterruption());
        return;
      }
      const stack = new Stack(openHome(command));
      await stack.upOnly(names, options, catchInterruption());
      printResult(command, await stack.status(), `Started ${names.join(', ')}.`);
    });
}

function withUpOptions(command: Command): Command {
  return command
    .option(
      '--port <number>',
      `the gateway's port (at first ${DEFAULT_GATEWAY_PORT}, then the last used)`,
      toPort,
    )
    .option('--no-demo', 'never load the demo shop into this home')
    .addOption(
      new Option('--runtime <name>', 'by default docker, if an engine answers').choices(['docker', 'native']),
    )
    .addOption(
      new Option('--engine <name>', 'what searches (at first elasticsearch, then the last used)').choices(
        engineNames,
      ),
    )
    .option('--replicas <number>', 'copies of each service (at first 1, then the last used)', toReplicas)
    .option('--dev', 'under Docker, also open every server and service on loopback');
}

function toPort(text: string): number {
  if (!/^\d+$/.test(text) || !isPort(Number(text))) throw new InvalidArgumentError('Expected 1 to 65535.');
  return Number(text);
}

function toReplicas(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_REPLICAS) return Number(text);
  throw new InvalidArgumentError(`Expected 1 to ${MAX_REPLICAS}.`);
}

async function bringUp(options: UpOptions, command: Command, signal: AbortSignal): Promise<Stack> {
  const stack = new Stack(openHome(command));
  await stack.up(options, signal);
  printResult(command, await stack.status(), describeReadyShop(stack.home));
  return stack;
}

/** Reports what stops, until we are interrupted or `huojia down` has stopped it all. */
async function watchOver(stack: Stack, signal: AbortSignal): Promise<void> {
  let reported: string[] = [];
  while (await pause(2000, signal)) {
    const { processes } = await stack.status();
    const down = processes.filter(({ up }) => !up).map(({ name }) => name);
    if (down.length === processes.length) return;
    for (const name of down.filter((name) => !reported.includes(name))) {
      progress(`${name} has stopped. See \`huojia logs ${processOf(name)}\`; \`huojia up\` starts it again.`);
    }
    reported = down;
  }
}
