import { ExtraProcess, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { send } from '../engine-admin';
import type { SearchClient } from '../search-client';
import { pidOf, visitorsClient, type System } from '../system';
import { withMeilisearch, type MeilisearchServer } from './meilisearch-server';

export const RIVAL_NAMES = ['classic', 'searchkit', 'meilisearch'] as const;
export type RivalName = (typeof RIVAL_NAMES)[number];

/** A system that `tools/search-peers` serves. It ignores `groupBy`, and so is spared the work of grouping. */
export interface Rival extends System {
  name: RivalName;
  /** Searches through its one-second result cache. */
  cachedClient: SearchClient;
}

/** @param meilisearch the path of its program, if it is among the rivals */
export function withRivals<T>(
  shop: ScratchShop,
  names: readonly RivalName[],
  meilisearch: string | undefined,
  work: (rivals: Rival[]) => Promise<T>,
): Promise<T> {
  const withFront = (server?: MeilisearchServer): Promise<T> =>
    new ExtraProcess(shop, 'search-peers', server && { MEILISEARCH_URL: server.url }).whileRunning(
      (frontUrl) => {
        const labels = {
          classic: 'the classic design',
          searchkit: 'Searchkit',
          meilisearch: `Meilisearch ${server?.version ?? ''}`,
        };
        return work(
          names.map((name) => ({
            name,
            label: labels[name],
            client: visitorsClient(shop, `${frontUrl}/${name}`),
            cachedClient: visitorsClient(shop, `${frontUrl}/${name}/cached`),
            frontUrl,
            enginePid: name === 'meilisearch' ? server?.pid : pidOf(shop, 'search'),
          })),
        );
      },
    );
  return meilisearch ? withMeilisearch(shop, meilisearch, withFront) : withFront();
}

/** Gives the rivals the goods that the shop has now. */
export async function loadRivals(rivals: readonly Rival[]): Promise<void> {
  const [first] = rivals;
  if (first)
    await send(
      'POST',
      `${first.frontUrl}/load`,
      rivals.map(({ name }) => name),
    );
}

/** Returns the indices that these rivals have on the shop's engine. */
export function engineIndicesOf(rivals: readonly Rival[]): string[] {
  return rivals.map(({ name }) => name).filter((name) => name !== 'meilisearch');
}
