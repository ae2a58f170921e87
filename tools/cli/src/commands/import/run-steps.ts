import { ShopUnavailableError } from '@huojia/catalogue-file';
import type { Problem } from '@huojia/messages';
import { ProblemError } from '../../terminal/problem-error';
import { withProgressBar } from '../../terminal/progress-bar';
import { texts } from './report-texts';

/**
 * Runs an import or an undo under a progress bar.
 * @param ifStopped says what to do after an outage, which may have left the work half done
 */
export async function runSteps<T>(
  work: (onProgress: (step: string, done: number, total: number) => void) => Promise<T>,
  ifStopped: Problem | undefined,
): Promise<T> {
  try {
    return await withProgressBar((show) =>
      work((step, done, total) => show(texts.steps[step] ?? step, done, total)),
    );
  } catch (error) {
    if (!(error instanceof ShopUnavailableError) || !ifStopped) throw error;
    const stopped = new ProblemError(ifStopped);
    stopped.message = `${error.message}\n${stopped.message}`;
    throw stopped;
  }
}
