import { CommanderError, InvalidArgumentError, type Command } from 'commander';

export function progress(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function integerParser(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

/** Exits with 0 if `work` gives true, 2 on wrong usage, and else 1. Ctrl-C only aborts, so that `work` tidies up. */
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
