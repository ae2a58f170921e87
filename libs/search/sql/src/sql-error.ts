/** A query is invalid, or cannot be executed with exact results. The message is written for the query's author. */
export class SqlError extends Error {}

export function unsupported(construct: string, advice = ''): SqlError {
  return new SqlError(`${construct} is not supported${advice && `. ${advice}`}`);
}

/** Reports the line and column of an offset, with the cause or else the text that follows. */
export function syntaxError(sql: string, offset: number, cause?: string): SqlError {
  const lines = sql.slice(0, offset).split('\n');
  const column = Array.from(lines.at(-1) ?? '').length + 1;
  const rest = sql.slice(offset, offset + 30).trim();
  const near = rest ? `near ${JSON.stringify(rest)}` : 'the query ends too soon';
  return new SqlError(`Syntax error at line ${lines.length}, column ${column}: ${cause ?? near}`);
}
