import { errors } from '@elastic/elasticsearch';
import { runInBackground } from '@huojia/platform/runtime';
import { SqlError, type SearchFunction, type SearchResponse } from '@huojia/search/sql';
import type { EngineConnection } from './engine-connection';

const KEEP_ALIVE = '1m';

/** All of the work's searches see the index as of one moment, so that no row changes pages between them. */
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
      const answer = await engine
        .call((client, options) =>
          client.transport.request<SearchResponse & { pit_id?: string }>(request, options),
        )
        .catch(explainRefusal);
      id = answer.pit_id ?? id;
      return answer;
    });
  } finally {
    const closing = engine.isOpenSearch
      ? { path: '/_search/point_in_time', body: { pit_id: [id] } }
      : { path: '/_pit', body: { id } };
    // It expires by itself, so the answer does not wait for this.
    runInBackground(() =>
      engine.call((client, options) => client.transport.request({ method: 'DELETE', ...closing }, options)),
    ).catch(() => undefined);
  }
}

/** Such as a LIKE with too many wildcards, or more clauses than the engine is set to take. */
function explainRefusal(error: unknown): never {
  if (!(error instanceof errors.ResponseError)) throw error;
  const isTheQuery = error.statusCode === 400 || error.message.includes('too_many_');
  throw isTheQuery
    ? new SqlError(`The search engine refused the query: ${error.message.replace(/\s+/g, ' ').slice(0, 400)}`)
    : error;
}
