import type { estypes } from '@elastic/elasticsearch';
import { engineError, type EngineConnection } from '@huojia/platform/elasticsearch';
import type { SyncTarget } from '../sync/find-stale-ids';
import { ID_FIELD } from './mapping';
import type { Mirror } from './mirror-metadata';

const IDS_PER_PAGE = 5000;

/** Exposes the ids in a mirror's index, for comparison with the source table. */
export function toSyncTarget(engine: EngineConnection, { index, mark }: Mirror): SyncTarget {
  return {
    watermark: mark,

    async *listIds() {
      let cursor: estypes.SortResults | undefined;
      do {
        const request: estypes.SearchRequest = {
          index,
          size: IDS_PER_PAGE,
          sort: [ID_FIELD],
          search_after: cursor,
          _source: false,
          track_total_hits: false,
          allow_partial_search_results: false,
        };
        const { hits } = await engine.call((client, options) => client.search(request, options));
        yield hits.hits.map(({ sort }) => String(sort?.[0]));
        cursor = hits.hits[IDS_PER_PAGE - 1]?.sort;
      } while (cursor);
    },

    async contains(ids) {
      if (ids.length === 0) return [];
      const { docs } = await engine.call((client, options) =>
        client.mget({ index, ids: [...ids], _source: false }, options),
      );
      return docs.map((document) => {
        if ('error' in document) throw engineError(503, `a read: ${String(document.error.reason)}`);
        return document.found;
      });
    },
  };
}
