const FIRST_DELAY_MS = 2000;
const MAX_DELAY_MS = 600_000;

/** The pause after this many failures in a row. It grows, because each attempt may download hundreds of megabytes. */
export function retryDelayMs(failures: number): number {
  return Math.min(MAX_DELAY_MS, FIRST_DELAY_MS * 2 ** (failures - 1));
}
