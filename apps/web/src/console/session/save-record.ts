import { staffRequest } from './session';

/** Creates a record under `path`, or replaces the one that has this id. */
export function saveRecord(path: string, id: number | undefined, body: object): Promise<unknown> {
  return id === undefined
    ? staffRequest(path, { body })
    : staffRequest(`${path}/${id}`, { method: 'PUT', body });
}
