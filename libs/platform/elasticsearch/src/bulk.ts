import type { estypes } from '@elastic/elasticsearch';
import { engineError, isOutage, type EngineConnection } from './engine-connection';

const BAD_REQUEST = 400;
const VERSION_CONFLICT = 409;

/** Writes go through this alias. A write to a plain name would recreate a lost index with a guessed mapping. */
export const writeAliasOf = (index: string): string => `${index}-write`;

export interface RejectedDocument {
  id: string;
  reason: string;
}

/**
 * Sends a bulk request. A version conflict is ignored, since the index has a later version. Any other failure throws.
 */
export async function bulk(
  engine: EngineConnection,
  index: string,
  operations: (object | string)[],
): Promise<void> {
  const [rejected] = await bulkAllowingRejections(engine, index, operations);
  if (rejected) throw engineError(BAD_REQUEST, `document ${rejected.id}: ${rejected.reason}`);
}

/**
 * Like `bulk`, but it returns the documents that were rejected for their content. The others have been written.
 * @param operations may be the request's body, already encoded
 */
export async function bulkAllowingRejections(
  engine: EngineConnection,
  index: string,
  operations: (object | string)[] | Buffer,
): Promise<RejectedDocument[]> {
  if (operations.length === 0) return [];
  const request = {
    index: writeAliasOf(index),
    require_alias: true,
    // The client sends a buffer as it is, although its types do not say so.
    operations: operations as object[],
    filter_path: 'items.*._id,items.*.status,items.*.error',
  };
  const { items } = await engine.call((client, options) => client.bulk(request, options));
  // Items fail individually, inside a successful response.
  const failures = items
    .map((item) => item.index ?? item.delete)
    .filter(
      (item): item is estypes.BulkResponseItem =>
        item?.error !== undefined && item.status !== VERSION_CONFLICT,
    );
  const failure =
    failures.find(({ status }) => isOutage(status)) ?? failures.find(({ status }) => status !== BAD_REQUEST);
  if (failure)
    throw engineError(failure.status, `document ${String(failure._id)}: ${String(failure.error?.reason)}`);
  return failures.map(({ _id, error }) => ({ id: String(_id), reason: String(error?.reason) }));
}
