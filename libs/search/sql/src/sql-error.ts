/** A query that cannot be answered exactly. The message names the cause. */
export class SqlError extends Error {}

export const unsupported = (construct: string, advice = ''): SqlError =>
  new SqlError(`${construct} is not supported${advice && `. ${advice}`}`);
