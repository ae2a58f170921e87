import { CommanderError, InvalidArgumentError, type Command } from 'commander';

export function progress(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function integerParser(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

/**
 * Runs a tool's main function. The exit code is 0 if `work` returns true, 2 on wrong usage, and otherwise 1. Ctrl-C
 * only aborts the signal, so that `work` can clean up.
 */
export function runCommand(command: Command, work: (signal: AbortSignal) => Promise<boolean>): void {
  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => interruption.abort());
  // A closed terminal or pipe must not end us before the shop is removed.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => interruption.abort());

  const run = async (): Promise<number> => {
    try {
      command.exitOverride().parse();
      return (await work(interruption.signal)) ? 0 : 1;
    } catch (error) {
      if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
      const reason = error instanceof Error ? error.message : String(error);
      const message = interruption.signal.aborted ? 'Interrupted.' : reason;
      progress(message);
      if (command.opts<{ json?: boolean }>().json) console.log(JSON.stringify({ error: message }));
      return 1;
    }
  };
  void run().then((status) => (process.exitCode = status));
}
