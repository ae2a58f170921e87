import { errors } from '@elastic/elasticsearch';
import { runInBackground } from '@huojia/platform/runtime';
import { sqlError, type SearchFunction, type SearchResponse } from '@huojia/search/sql';
import type { EngineConnection } from './engine-connection';

const KEEP_ALIVE = '1m';

/** Runs searches on one point in time of the index, so that no row moves between pages. */
export async function inSnapshot<T>(
  engine: EngineConnection,
  index: string,
  work: (search: SearchFunction) => Promise<T>,
): Promise<T> {
  const opened = await engine.call((client, options) =>
    client.transport.request<{ id?: string; pit_id?: string }>(
      {
        method: 'POST',
        path: `/${encodeURIComponent(index)}/${engine.isOpenSearch ? '_search/point_in_time' : '_pit'}`,
        querystring: {
          keep_alive: KEEP_ALIVE,
          ...(engine.isOpenSearch && { allow_partial_pit_creation: false }),
        },
      },
      options,
    ),
  );
  let id = opened.id ?? opened.pit_id ?? '';
  try {
    return await work(async (dsl) => {
      const body = { ...dsl, track_total_hits: false, pit: { id, keep_alive: KEEP_ALIVE } };
      const request = {
        method: 'POST',
        path: '/_search',
        querystring: { allow_partial_search_results: false },
        body,
      };
      const response = await engine
        .call((client, options) =>
          client.transport.request<SearchResponse & { pit_id?: string }>(request, options),
        )
        .catch(toSqlError);
      id = response.pit_id ?? id;
      return response;
    });
  } finally {
    const closing = engine.isOpenSearch
      ? { path: '/_search/point_in_time', body: { pit_id: [id] } }
      : { path: '/_pit', body: { id } };
    // The point in time expires by itself, so the response does not wait for it to be closed.
    runInBackground(() =>
      engine.call((client, options) => client.transport.request({ method: 'DELETE', ...closing }, options)),
    ).catch(() => undefined);
  }
}

/** The engine may reject a query itself, such as a LIKE with too many wildcards or one with too many clauses. */
function toSqlError(error: unknown): never {
  if (!(error instanceof errors.ResponseError)) throw error;
  const isCausedByQuery = error.statusCode === 400 || error.message.includes('too_many_');
  throw isCausedByQuery
    ? sqlError('searchEngine.refusedSql', { detail: error.message.replace(/\s+/g, ' ').slice(0, 400) })
    : error;
}
