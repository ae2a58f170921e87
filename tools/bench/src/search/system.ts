import type { ScratchShop } from '@huojia/testkit/scratch-shop';
import { SearchClient } from './search-client';

const VISITORS = 10_000;

/** One of the systems that are compared: a Node.js front, which is list or the rivals' own, and the server behind it. */
export interface System {
  label: string;
  client: SearchClient;
  /** Where the front serves `/metrics`. */
  frontUrl: string;
  enginePid: number | undefined;
}

export function visitorsClient(shop: ScratchShop, url: string): SearchClient {
  return new SearchClient(url, shop.signal, VISITORS);
}

export function pidOf(shop: ScratchShop, name: string): number | undefined {
  return shop.processes.find((each) => each.name === name)?.pid ?? undefined;
}

/** @param url an instance of the shop's list service */
export function ourSystem(shop: ScratchShop, url: string): System {
  const isOnRedis = shop.settings['SEARCH_ENGINE'] === 'redis';
  return {
    label: isOnRedis ? 'Huojia on Redis' : 'Huojia',
    client: visitorsClient(shop, url),
    frontUrl: url,
    enginePid: pidOf(shop, isOnRedis ? 'redis' : 'search'),
  };
}
