import { translateColumnMap, wordFileProblem, type Audience, type Problem } from '@huojia/messages';

/** The file as a whole cannot be imported. The message says why, and what to do. */
export class UnreadableFileError extends Error {
  /** A column map that is likely to make the file readable. */
  readonly suggestedMap?: string;

  constructor(
    readonly problem: Problem,
    audience: Audience = {},
  ) {
    super(wordFileProblem(problem, audience).message);
    const { map } = problem.params as { map?: string };
    this.suggestedMap = map && translateColumnMap(map, audience.language ?? 'en');
  }
}

/** The parsers do not know who will read their errors, so each entry point words them again. */
export const rethrowFor =
  (audience: Audience) =>
  (error: unknown): never => {
    throw error instanceof UnreadableFileError ? new UnreadableFileError(error.problem, audience) : error;
  };
