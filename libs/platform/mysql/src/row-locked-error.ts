import { problem, textOf, type Problem } from '@huojia/messages';
import { DependencyUnavailableError } from '@huojia/platform/runtime';

export const MYSQL = 'mysql';

/** Another transaction holds a lock that the work needs. As in an outage, requests get 503 and messages wait. */
export class RowLockedError extends DependencyUnavailableError {
  /** @param locked says what is locked, for a caller that knows */
  constructor(
    cause?: unknown,
    private readonly locked: Problem = problem('outage.rowLocked', {}),
  ) {
    super(MYSQL, cause);
    this.message = textOf(locked, 'en');
  }

  override get problem(): Problem {
    return this.locked;
  }
}
