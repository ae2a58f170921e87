import { problem } from '@huojia/messages';
/** The API sends ids as JSON numbers, which are exact only up to 2^53, while plain SQL can store any BIGINT. */
import { BadInputError } from '@huojia/platform/nest';

/** The SQL condition for the ids that the API and search can use. */
export const HAS_SAFE_ID = `id BETWEEN 1 AND ${Number.MAX_SAFE_INTEGER}`;

/**
 * Rejects a save whose new id would be rounded, and so refer to another row. It matters where the triggers of
 * `SafeIdsWorker` are missing.
 */
export function checkNewId(table: string, id: number): number {
  if (Number.isSafeInteger(id)) return id;
  throw new BadInputError(problem('ids.exhausted', { table, max: Number.MAX_SAFE_INTEGER }));
}
