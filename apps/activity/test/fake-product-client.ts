import { randomInt } from 'node:crypto';

/**
 * Stands in for the product service. It keeps no allotments and never changes a SKU's stock, so tests of the
 * catalogue's stock are end to end.
 */
export class FakeProductClient {
  /** The argument of each call to `countSold`. */
  soldCounts = [];
  orderEvents = [];
  skuById = new Map();

  /** Returns the SKU, which a test may change. Its id is random, because the database outlives a spec file. */
  addSku(overrides = {}) {
    const sku = {
      id: randomInt(1, 1e8),
      skuName: '电饭煲',
      image: null,
      price: 29_900,
      isSale: 1,
      ...overrides,
    };
    this.skuById.set(sku.id, sku);
    return sku;
  }

  async offers(skuIds) {
    return skuIds.filter((id) => this.skuById.has(id)).map((id) => ({ ...this.skuById.get(id) }));
  }

  async reserveAllotment({ skuId, units }) {
    const sku = this.skuById.get(skuId);
    if (!sku) return { outcome: 'no-such-sku' };
    if (units > sku.stock) return { outcome: 'short', available: sku.stock };
    return sku.isSale ? { outcome: 'reserved', sku: { ...sku } } : { outcome: 'off-sale' };
  }

  async allotments() {
    return [];
  }

  async adoptAllotment({ skuId }) {
    return this.skuById.has(skuId);
  }

  async countSold(count) {
    this.soldCounts.push(count);
  }

  async addOrderEvents(events) {
    this.orderEvents.push(...events);
  }

  async isRevoked() {
    return false;
  }

  async holdersByKeyHash() {
    return {};
  }
}
