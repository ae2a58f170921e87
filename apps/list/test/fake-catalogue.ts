import { mapCounters, MAX_BATCH_SKUS } from '@huojia/contracts';
import { mapValues } from 'es-toolkit';
import { randomInt } from 'node:crypto';

/** Stands in for `ProductClient`, with a catalogue in memory. */
export class FakeCatalogue {
  skus = new Map();
  idsByName = new Map();
  // Redis keeps view counts from one spec to the next, so ids are not reused.
  lastId = randomInt(1, 90_000) * 1e10;
  lastRevision = 0;

  clear() {
    this.skus.clear();
  }

  /** Takes a row of the plain catalogue file, and returns the SKU's id. */
  add(row) {
    const [top, middle, leaf = middle] = row.category.split(' > ');
    const id = this.nextId();
    const attributes = Object.entries(row).filter(
      ([column, value]) => column.startsWith('attr:') && value != null,
    );
    const goods = {
      id,
      spuId: row.product ? this.idOf('product', row.product) : this.nextId(),
      skuCode: row.sku,
      barcode: row.barcode ?? null,
      title: row.title,
      defaultImg: row.image ?? null,
      priceCents: Math.round(row.price * 100),
      listPriceCents: row.listPrice ? Math.round(row.listPrice * 100) : null,
      tags: row.tags ?? [],
      createTime: row.createTime ?? new Date().toISOString(),
      category1Id: this.idOf('category', top),
      category1Name: top,
      category2Id: this.idOf('category', top, middle),
      category2Name: middle,
      category3Id: this.idOf('category', top, middle, leaf),
      category3Name: leaf,
      tmId: row.brand ? this.idOf('brand', row.brand) : null,
      tmName: row.brand ?? null,
      tmLogoUrl: null,
      inStock: (row.stock ?? 1) > 0,
      ...mapCounters((counter) => row[counter] ?? 0),
      attrs: attributes.flatMap(([column, values]) => {
        const attrName = column.slice('attr:'.length);
        const attrId = this.idOf('attribute', attrName);
        return [values].flat().map((value) => ({ attrId, attrName, attrValue: String(value) }));
      }),
    };
    this.skus.set(id, { goods, onSale: row.onSale ?? true, revision: this.nextRevision() });
    return id;
  }

  /** Changes fields of the goods, without telling list. */
  update(id, changes) {
    const sku = this.skus.get(id);
    this.skus.set(id, { ...sku, goods: { ...sku.goods, ...changes }, revision: this.nextRevision() });
  }

  goodsOf(id) {
    return this.skus.get(id).goods;
  }

  /** Returns the id of a brand, an attribute, a category or a product. */
  idOf(...kindAndName) {
    const key = JSON.stringify(kindAndName);
    if (!this.idsByName.has(key)) this.idsByName.set(key, this.nextId());
    return this.idsByName.get(key);
  }

  nextId() {
    this.lastId += 1;
    return this.lastId;
  }

  nextRevision() {
    this.lastRevision = Math.max(this.lastRevision + 1, Date.now() * 1000);
    return this.lastRevision;
  }

  // The rest are the methods of ProductClient that list calls.

  async snapshots(skuIds) {
    return skuIds
      .filter((id) => this.skus.has(id))
      .map((id) => {
        const { goods, onSale, revision } = this.skus.get(id);
        return { id, revision, goods: onSale ? goods : null };
      });
  }

  async setShelfState(id, onSale) {
    if (!this.skus.has(id)) return false;
    this.skus.set(id, { ...this.skus.get(id), onSale, revision: this.nextRevision() });
    return true;
  }

  async skuIdsAfter(after) {
    return [...this.skus.keys()].filter((id) => id > after).slice(0, MAX_BATCH_SKUS);
  }

  async skuCount(after = 0) {
    return [...this.skus.keys()].filter((id) => id > after).length;
  }

  async findOrderedSkus({ ids, skuCodes }) {
    return [...this.skus.values()]
      .filter(({ goods }) => ids.includes(goods.id) || skuCodes.includes(goods.skuCode))
      .map(({ goods: { id, spuId, skuCode, priceCents } }) => ({ id, spuId, skuCode, price: priceCents }));
  }

  countedOrderIds = new Set();

  async countOrders(orders) {
    for (const { orderId, items } of orders) {
      if (this.countedOrderIds.has(orderId)) continue;
      this.countedOrderIds.add(orderId);
      for (const { skuId, quantity } of items)
        this.update(skuId, { saleCount: this.goodsOf(skuId).saleCount + quantity });
    }
  }

  /** A test names an id that the catalogue lacks by adding it here. */
  unknownIds = new Set();
  findUnknownIds = async (ids) => mapValues(ids, (list) => list.filter((id) => this.unknownIds.has(id)));
  spuExists = async (spuId) => [...this.skus.values()].some(({ goods }) => goods.spuId === spuId);
  price = async (id) => (this.skus.has(id) ? this.goodsOf(id).priceCents / 100 : null);
  captureState = async () => ({
    method: 'none',
    now: 0,
    capturedUpTo: null,
    waiting: 0,
    oldestWaiting: null,
    sweptUpTo: 0,
  });
  outOfRangeSkuIds = async () => [];
  markChanged = async () => undefined;
  isRevoked = async () => false;
  holderOfKey = async () => null;
  holdersByKeyHash = async () => ({});
}
