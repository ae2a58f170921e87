import type { IdempotencyHeaders } from '../../api/idempotency-key';
import { staffRequest } from './session';

/** Creates a record under `path`, or replaces the one that has this id. */
export function saveRecord(
  path: string,
  id: number | undefined,
  body: object,
  headers?: IdempotencyHeaders,
): Promise<unknown> {
  return id === undefined
    ? staffRequest(path, { body, headers })
    : staffRequest(`${path}/${id}`, { method: 'PUT', body });
}

/** Fetches one record of a kind that is only served as a whole list. It is undefined if it has been deleted. */
export async function fetchRecord<T extends { id: number }>(
  path: string,
  id: number,
): Promise<T | undefined> {
  return (await staffRequest<T[]>(path)).find((record) => record.id === id);
}
