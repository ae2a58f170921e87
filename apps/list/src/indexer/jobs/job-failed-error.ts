import { textOf, type Problem } from '@huojia/messages';

/** Ends a job for a reason that staff are shown. */
export class JobFailedError extends Error {
  constructor(readonly problem: Problem) {
    super(textOf(problem, 'en'));
  }
}
