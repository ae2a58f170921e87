import { upperFirst } from 'es-toolkit';
import { progress } from './output';

const REDRAW_MS = 200;
/** When stderr is not a terminal, a line is printed at this interval, so quick work prints none. */
const LOG_MS = 3000;

export const formatCount = (count: number): string => count.toLocaleString('en-US');

/** Shows the progress of one step on stderr. */
export class ProgressBar {
  private shownAt = performance.now();
  private isDrawn = false;

  constructor(
    private readonly label: string,
    private readonly total: number,
  ) {}

  show(done: number): void {
    const { isTTY } = process.stderr;
    if (performance.now() - this.shownAt < (isTTY ? REDRAW_MS : LOG_MS)) return;
    this.shownAt = performance.now();
    const percent = Math.floor((100 * done) / this.total);
    const text = `${this.label}: ${formatCount(done)} of ${formatCount(this.total)} (${percent}%)`;
    if (isTTY) process.stderr.write(`\r${'█'.repeat(percent / 5).padEnd(20, '░')} ${text}\x1b[K`);
    else progress(text);
    this.isDrawn = isTTY;
  }

  clear(): void {
    if (this.isDrawn) process.stderr.write('\r\x1b[K');
  }
}

/** Runs work that reports progress in named steps, and shows one progress bar for each step. */
export async function withProgressBar<T>(
  work: (show: (step: string, done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  let current: { step: string; bar: ProgressBar } | undefined;
  try {
    return await work((step, done, total) => {
      if (current?.step !== step) {
        current?.bar.clear();
        current = { step, bar: new ProgressBar(upperFirst(step), total) };
      }
      current.bar.show(done);
    });
  } finally {
    current?.bar.clear();
  }
}
