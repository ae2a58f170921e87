import type { estypes } from '@elastic/elasticsearch';
import { engineError, isOutage, type EngineConnection } from './engine-connection';

const BAD_REQUEST = 400;
const VERSION_CONFLICT = 409;

/** A write to a plain name would create a lost index afresh, with a guessed mapping. A write to an alias fails. */
export const writeAliasOf = (index: string): string => `${index}-write`;

export interface RejectedDocument {
  id: string;
  reason: string;
}

/** A document that the index holds in a later version is left as it is. Any other refusal is an error. */
export async function bulk(
  engine: EngineConnection,
  index: string,
  operations: (object | string)[],
): Promise<void> {
  const [refused] = await bulkAccepted(engine, index, operations);
  if (refused) throw engineError(BAD_REQUEST, `document ${refused.id}: ${refused.reason}`);
}

/** As `bulk`, but gives the documents that are refused for their content. The others have been written. */
export async function bulkAccepted(
  engine: EngineConnection,
  index: string,
  operations: (object | string)[],
): Promise<RejectedDocument[]> {
  if (operations.length === 0) return [];
  const { items } = await engine.call((client, options) =>
    client.bulk({ index: writeAliasOf(index), require_alias: true, operations }, options),
  );
  // Items fail one by one inside a successful answer.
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
