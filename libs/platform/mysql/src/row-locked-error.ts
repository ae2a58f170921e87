import { DependencyUnavailableError } from '@huojia/platform/runtime';

export const MYSQL = 'mysql';

/** Another transaction holds a lock that the work needs. As in an outage, requests get 503 and messages wait. */
export class RowLockedError extends DependencyUnavailableError {
  constructor(cause?: unknown, locked = 'a row that this change needs') {
    super(MYSQL, cause);
    this.message = `Another transaction has locked ${locked}`;
  }
}
