import type { RunResult } from '../search/search-client';

export const ROUND_SECONDS = 6;
/** A running shop's cache is full. From empty, our rate goes on rising for about this long. */
export const FILLING_SECONDS = 90;
const PRICE_EVERY_MS = 100;

/** Changes ten prices a second for as long as the round runs. */
export async function whilePricesChange(
  changePrice: () => Promise<unknown>,
  runRound: () => Promise<RunResult>,
): Promise<RunResult> {
  const changes: Promise<unknown>[] = [];
  const changing = setInterval(() => {
    changes.push(changePrice());
    // A failure is thrown below, once the round is over.
    changes.at(-1)?.catch(() => undefined);
  }, PRICE_EVERY_MS);
  const round = await runRound().finally(() => clearInterval(changing));
  await Promise.all(changes);
  return round;
}
