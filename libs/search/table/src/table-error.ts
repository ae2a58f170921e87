/** A failure that the user can fix. The CLI prints its message without a stack trace. */
export class TableError extends Error {}
