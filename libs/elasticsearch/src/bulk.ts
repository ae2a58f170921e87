import type { estypes } from '@elastic/elasticsearch';
import { engineError, isOutage, type EngineConnection } from './engine-connection';

const VERSION_CONFLICT = 409;

/** A write to a plain name would create a lost index afresh, with a guessed mapping. A write to an alias fails. */
export const writeAliasOf = (index: string): string => `${index}-write`;

/** A document that the index holds in a later version is left as it is. */
export async function bulk(
  engine: EngineConnection,
  index: string,
  operations: (object | string)[],
): Promise<void> {
  if (operations.length === 0) return;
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
  const failure = failures.find(({ status }) => isOutage(status)) ?? failures[0];
  if (failure)
    throw engineError(failure.status, `document ${String(failure._id)}: ${String(failure.error?.reason)}`);
}
