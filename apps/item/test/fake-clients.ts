import { mapCounters } from '@huojia/contracts';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { randomInt } from 'node:crypto';

const BLANK_SKU = {
  skuName: '台灯',
  category3Id: 1,
  tmId: null,
  skuCode: null,
  barcode: null,
  variantId: null,
  skuDesc: null,
  skuDefaultImg: null,
  listPrice: null,
  scheduledPrice: null,
  stock: null,
  weight: null,
  tags: [],
  skuImageList: [],
  skuAttrValueList: [],
  skuSaleAttrValueList: [],
  ...mapCounters(() => 0),
};

/** Stands in for the product service, with the methods of `ProductClient` that item calls. */
export class FakeProductClient {
  skus = new Map();
  /** The SKU id of each page load, in order. */
  loads = [];
  existenceQueryCount = 0;
  /** A test may replace it, to delay or fail a load after the price has been read. */
  afterPriceRead = async () => undefined;

  /** The id is random, because all tests share the cache in Redis. */
  addSku({ price = 10, isSale = 1 } = {}) {
    const id = randomInt(1e9, 1e11);
    this.skus.set(id, { ...BLANK_SKU, id, spuId: id, price, isSale });
    return id;
  }

  countLoads(skuId) {
    return this.loads.filter((id) => id === skuId).length;
  }

  async sku(id) {
    this.loads.push(id);
    const sku = structuredClone(this.skus.get(id) ?? null);
    await this.afterPriceRead();
    return sku;
  }

  async existingSkuIds(ids) {
    this.existenceQueryCount += 1;
    return ids.filter((id) => this.skus.has(id));
  }

  skuIdsAfter = async (after) => [...this.skus.keys()].filter((id) => id > after).sort((a, b) => a - b);
  categoryView = async () => null;
  saleAttributes = async () => [];
  variants = async () => ({});
  attributes = async () => [];
  posters = async () => [];
  holdersByKeyHash = async () => ({});
}

/** Stands in for the list service. */
export class FakeListClient {
  /** Every batch that has arrived, including those whose confirmation was lost. */
  batches = [];
  losesConfirmations = false;

  async addViews(batch) {
    this.batches.push(batch);
    if (this.losesConfirmations) throw new DependencyUnavailableError('list');
  }

  /** Like list, it ignores a batch whose id it has seen. */
  visitorsOf(skuId) {
    const distinct = new Map(this.batches.map(({ batchId, views }) => [batchId, views]));
    const views = [...distinct.values()].flat().filter((view) => view.skuId === skuId);
    return views.map(({ visitor }) => visitor.id);
  }
}
