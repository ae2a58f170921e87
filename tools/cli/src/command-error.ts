/** An error that the user can act on. Only its message is printed, with no stack trace. */
export class CommandError extends Error {
  /** @param exitCode 1 for a failure, 2 for wrong usage. */
  constructor(
    message: string,
    readonly exitCode: 1 | 2 = 1,
  ) {
    super(message);
  }
}
