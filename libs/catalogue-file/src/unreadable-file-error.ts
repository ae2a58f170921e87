/** The file as a whole cannot be imported. The message says why, and what to do. */
export class UnreadableFileError extends Error {
  constructor(
    message: string,
    /** A `--map` value that is likely to make the file readable. */
    readonly suggestedMap?: string,
  ) {
    super(message);
  }
}
