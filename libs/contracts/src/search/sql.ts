import { z } from 'zod';
import { issue } from '../http/issues';
import { flag, optional } from '../http/lenient';

/** A SELECT on the goods that are on sale, which the list service runs on the search engine, not on MySQL. */
export const SqlQuery = z.object({
  sql: z.string(issue('input.required', {})),
  dsl: optional(flag).describe('Returns the first request to the engine, and runs nothing'),
});
export type SqlQuery = z.infer<typeof SqlQuery>;

export const SqlRows = z.object({
  columns: z.array(z.string()),
  rows: z.array(z.array(z.union([z.string(), z.number(), z.null()]))),
});
export type SqlRows = z.infer<typeof SqlRows>;

export const SqlTranslation = z.object({
  dsl: z.record(z.string(), z.unknown().describe("Any value of the engine's query language")),
});
export type SqlTranslation = z.infer<typeof SqlTranslation>;
