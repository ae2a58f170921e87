import { createInterface } from 'node:readline/promises';

export const isInteractive = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** Asks a yes/no question. Returns undefined if there is no terminal to ask at. */
export async function confirm(question: string): Promise<boolean | undefined> {
  if (!isInteractive()) return undefined;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const answer = await Promise.race([terminal.question(`${question} [y/N] `).catch(() => ''), closed]);
  terminal.close();
  return /^(y|yes|是)$/i.test(answer.trim());
}
