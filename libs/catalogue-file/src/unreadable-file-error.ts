/** The file as a whole cannot be imported. The message says why, and what to do. */
export class UnreadableFileError extends Error {
  constructor(
    message: string,
    /** A `--map` that may well make it readable. */
    readonly suggestedMap?: string,
  ) {
    super(message);
  }
}
