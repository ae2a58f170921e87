import { DependencyUnavailableError } from '@huojia/platform/runtime';

/** Stands in for the product service, with the few methods of `ProductClient` that user calls. */
export class FakeProductClient {
  goodsOnSale = new Map();
  brandNames = new Map();
  /** Every revocation that has been delivered, in order. */
  revoked = [];
  isDown = false;
  /** A test may replace it, to delay the delivery of revocations. */
  beforeRevoke = async () => undefined;

  async brand(id) {
    this.throwIfDown();
    return this.brandNames.has(id) ? { id, tmName: this.brandNames.get(id) } : null;
  }

  async snapshots(skuIds) {
    this.throwIfDown();
    return skuIds
      .filter((id) => this.goodsOnSale.has(id))
      .map((id) => ({ id, goods: this.goodsOnSale.get(id) }));
  }

  async revoke(revoked) {
    this.throwIfDown();
    await this.beforeRevoke();
    this.revoked.push(...revoked);
  }

  async whileDown(work) {
    this.isDown = true;
    try {
      return await work();
    } finally {
      this.isDown = false;
    }
  }

  private throwIfDown() {
    if (this.isDown) throw new DependencyUnavailableError('product');
  }
}
