import { DependencyDown } from '@huojia/service';

/** For a `catch` where a cache can do without the answer. */
export function unlessDown(error: unknown): undefined {
  if (error instanceof DependencyDown) return undefined;
  throw error;
}
