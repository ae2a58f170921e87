import { ExtraProcess, waitFor, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { ourSystem, type System } from './system';

export interface ExtraList extends System {
  /** The port of its V8 inspector, on loopback, if it is to be profiled. */
  inspectorPort?: number;
}

/** Runs the work with another instance of list, once that finds all the goods that the shop's own instance does. */
export async function withExtraList<T>(
  shop: ScratchShop,
  settings: Record<string, string>,
  isProfiled: boolean,
  work: (list: ExtraList) => Promise<T>,
): Promise<T> {
  const inspectorPort = isProfiled ? await shop.freePort() : undefined;
  const nodeOptions = inspectorPort ? [`--inspect=127.0.0.1:${inspectorPort}`] : [];
  const { total } = await ourSystem(shop, shop.setting('LIST_URL')).client.search({});
  return new ExtraProcess(shop, 'list', settings, nodeOptions).whileRunning(async (url) => {
    const list = { ...ourSystem(shop, url), inspectorPort };
    // An instance that holds the index in memory may reject searches while it loads.
    await waitFor('the extra list to find every SKU', shop.signal, () =>
      list.client.search({}).then(
        (page) => page.total >= total,
        () => false,
      ),
    );
    return work(list);
  });
}
