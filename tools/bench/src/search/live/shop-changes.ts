import type { Goods, SavedSku } from '@huojia/contracts';
import { ShopApi } from '@huojia/testkit/scratch-shop';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import type { SearchClient } from '../search-client';
import { visitorHeaders } from '../visitors';
import type { Workload } from '../workload';
import type { Change } from './changes';

const MAX_AGE_MS = 1000;
/** One change of price or stock in this many is checked. Every title and new SKU is. */
const WATCHED_EVERY = 15;
/** Viewers are numbered from here, so that none is also a searcher. */
const FIRST_VIEWER = 1_000_000;
/** The load's other prices are lower than this. */
const HIGH_PRICE = 20_000;

/** This is shared by all instances, since list counts a visitor's view of a SKU once a day. */
let views = 0;

/** Makes the live load's changes through the shop's own routes, and checks that search shows them within a second. */
export class ShopChanges {
  /** For each change that was checked, whether a search showed it a second after it was saved. */
  readonly checks: { kind: Change['kind']; isShown: boolean }[] = [];
  private readonly counts = { price: 0, stock: 0 };

  /**
   * @param page a category's page
   * @param watched goods of that category, whose prices and stock only the checks change
   */
  private constructor(
    private readonly api: ShopApi,
    private readonly itemUrl: string,
    private readonly list: SearchClient,
    private readonly page: object,
    private readonly watched: readonly Goods[],
    private highestPrice: number,
  ) {}

  static async prepare({ shop, sample }: Workload, list: SearchClient): Promise<ShopChanges> {
    const page = { category2Id: sample[0]?.category2Id };
    const { goodsList: cheapest } = await list.search({ ...page, order: '2:asc', pageSize: 100 });
    const { goodsList: dearest } = await list.search({ ...page, order: '2:desc' });
    const highestPrice = Math.max(HIGH_PRICE, Math.ceil(dearest[0]?.price ?? 0));
    return new ShopChanges(
      await ShopApi.signIn(shop),
      shop.setting('ITEM_URL'),
      list,
      page,
      cheapest,
      highestPrice,
    );
  }

  readonly handle = (changes: readonly Change[]): Promise<unknown> =>
    Promise.all(changes.map((change) => this.make(change)));

  private async make(change: Change): Promise<unknown> {
    if (change.kind === 'view') return this.view(change.id);
    if (change.kind !== 'price' && change.kind !== 'stock') return this.saveTitle(change);

    const { kind, ...update } = change;
    const count = ++this.counts[kind];
    const goods = this.watched[(count / WATCHED_EVERY) % this.watched.length];
    if (count % WATCHED_EVERY === 0 && goods)
      return kind === 'price' ? this.raisePrice(goods) : this.flipStock(goods);
    return this.watched.some(({ id }) => id === update.id) ? undefined : this.update(update);
  }

  private async view(id: number): Promise<void> {
    const { statusCode, body } = await request(`${this.itemUrl}/api/item/${id}`, {
      headers: visitorHeaders(FIRST_VIEWER + views++),
    });
    await body.dump();
    if (statusCode !== 200) throw new Error(`The page of SKU ${id} gave HTTP ${statusCode}.`);
  }

  /** Makes a cheap SKU the most expensive of its category, which must reorder that page. */
  private raisePrice({ id }: Goods): Promise<void> {
    const price = ++this.highestPrice;
    return this.check('price', { ...this.page, order: '2:desc' }, async () => {
      await this.update({ id, price });
      return ([first]) => (first?.price ?? 0) >= price;
    });
  }

  private flipStock({ id, skuCode }: Goods): Promise<void> {
    const inStockIn = (goodsList: Goods[]): boolean | undefined =>
      goodsList.find((goods) => goods.id === id)?.inStock;
    return this.check('stock', { keyword: skuCode }, async (before) => {
      const inStock = !inStockIn(before);
      await this.update({ id, stock: inStock ? 5 : 0 });
      return (after) => inStockIn(after) === inStock;
    });
  }

  private saveTitle({ kind, goods, title, mark }: Extract<Change, { mark: string }>): Promise<void> {
    return this.check(kind, { keyword: mark }, async () => {
      const newSku = { spuId: goods.spuId, skuName: title, price: goods.price, stock: 5, isSale: 1 };
      const { id } = await (kind === 'title'
        ? this.update({ id: goods.id, skuName: title })
        : this.api.requestData<SavedSku>('/admin/product/saveSkuInfo', newSku));
      return (after) => after.some((hit) => hit.id === id && hit.title.includes(mark));
    });
  }

  /** @param save makes the change, and returns a test of whether the search's hits show it */
  private async check(
    kind: Change['kind'],
    search: object,
    save: (before: Goods[]) => Promise<(after: Goods[]) => boolean>,
  ): Promise<void> {
    // The search is made first, so that its result is in the cache when the goods change.
    const shows = await save((await this.list.search(search)).goodsList);
    await sleep(MAX_AGE_MS);
    const { goodsList } = await this.list.search(search);
    this.checks.push({ kind, isShown: shows(goodsList) });
  }

  private update(fields: object): Promise<SavedSku> {
    return this.api.requestData('/admin/product/updateSkuInfo', fields);
  }
}
