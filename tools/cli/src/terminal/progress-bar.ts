import { upperFirst } from 'es-toolkit';
import { progress } from './output';

const REDRAW_MS = 200;
/** A log gets a line now and then, and none for quick work. */
const LOG_MS = 3000;

export const formatCount = (count: number): string => count.toLocaleString('en-US');

/** One step's progress, on stderr. */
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

/** For work of several steps, each with a meter of its own. */
export async function withProgressBar<T>(
  work: (show: (step: string, done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  let current: { step: string; meter: ProgressBar } | undefined;
  try {
    return await work((step, done, total) => {
      if (current?.step !== step) {
        current?.meter.clear();
        current = { step, meter: new ProgressBar(upperFirst(step), total) };
      }
      current.meter.show(done);
    });
  } finally {
    current?.meter.clear();
  }
}
