import type { estypes } from '@elastic/elasticsearch';
import type { CatalogueGoods } from '@huojia/contracts';
import { bulk, writeAliasOf, type EngineConnection } from '@huojia/platform/elasticsearch';
import type { Peer } from './peer';

const PAGE = 2500;

/** Rebuilds the peers' indices from the shop's, because earlier rounds changed each system's prices differently. */
export async function loadPeers(engine: EngineConnection, peers: readonly Peer[]): Promise<void> {
  for (const { index } of peers) {
    await engine.call((client) => client.indices.delete({ index: index.index, ignore_unavailable: true }));
    await engine.call((client) =>
      client.indices.create({ ...index, aliases: { [writeAliasOf(index.index)]: {} } }),
    );
  }
  let writing: Promise<unknown> | undefined;
  for (let last = 0; ;) {
    const request: estypes.SearchRequest = {
      index: 'goods',
      size: PAGE,
      sort: ['id'],
      search_after: [last],
      _source: ['goods'],
      track_total_hits: false,
    };
    const { hits } = await engine.call((client) => client.search<{ goods: CatalogueGoods }>(request));
    const goods = hits.hits.flatMap(({ _source }) => _source?.goods ?? []);
    await writing;
    if (goods.length === 0) return;
    last = goods.at(-1)?.id ?? last;
    writing = Promise.all(
      peers.map((peer) =>
        bulk(
          engine,
          peer.index.index,
          goods.flatMap((each) => [{ index: { _id: String(each.id) } }, peer.toDocument(each)]),
        ),
      ),
    );
  }
}
