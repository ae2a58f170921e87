import { textOf, type Problem } from '@huojia/messages';

/** A failure that the user can fix. The CLI words its problem, and prints no stack trace. */
export class TableError extends Error {
  constructor(readonly problem: Problem) {
    super(textOf(problem, 'en'));
  }
}
