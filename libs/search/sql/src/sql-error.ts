import { problem, textOf, type MessageCode, type ParamsOf, type Problem } from '@huojia/messages';

/** A query is invalid, or cannot be executed with exact results. Its `message` is the problem in English. */
export class SqlError extends Error {
  constructor(readonly problem: Problem) {
    super(textOf(problem, 'en'));
  }
}

export function sqlError<Code extends MessageCode>(code: Code, params: ParamsOf<Code>): SqlError {
  return new SqlError(problem(code, params));
}

export type UnsupportedFeature = ParamsOf<'sql.unsupported'>['feature'];

/** @param text the part of the query that the message shows */
export function unsupported(feature: UnsupportedFeature, text?: string): SqlError {
  return sqlError('sql.unsupported', { feature, text });
}

/** Returns the line and the column of an offset, both counted from 1. */
export function positionOf(sql: string, offset: number): { line: number; column: number } {
  const lines = sql.slice(0, offset).split('\n');
  return { line: lines.length, column: Array.from(lines.at(-1) ?? '').length + 1 };
}
