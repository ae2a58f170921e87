import { problem, type Problem } from '@huojia/messages';

/** A server or another service is down, which is no fault of the work itself: requests get 503, and messages wait. */
export class DependencyUnavailableError extends Error {
  constructor(
    readonly dependency: string,
    cause?: unknown,
  ) {
    super(`${dependency} is not available`, { cause });
  }

  /** What a request that fails with this error is told. */
  get problem(): Problem {
    return problem('outage.unavailable', { dependency: this.dependency });
  }
}

/** A `catch` handler for a call whose result the caller can do without while the dependency is down. */
export function ignoreOutage(error: unknown): undefined {
  if (error instanceof DependencyUnavailableError) return undefined;
  throw error;
}
