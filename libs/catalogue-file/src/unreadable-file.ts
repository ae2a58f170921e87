/** A fault of the whole file, as opposed to one row. The message gives the cause and the remedy. */
export class UnreadableFile extends Error {}
