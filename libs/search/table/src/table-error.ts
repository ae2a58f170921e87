/** A failure that the user can act on. */
export class TableError extends Error {}
