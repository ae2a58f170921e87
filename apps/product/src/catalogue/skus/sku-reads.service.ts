import type {
  PricePreview,
  PricePreviewRequest,
  Sku,
  SkuFilter,
  SkuId,
  SkuPage,
  SkuTitle,
} from '@huojia/contracts';
import { withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { SpuPicturesRepository } from '../spus/spu-pictures.repository';
import { hasOwnPictures, withProductPictures } from '../shown-content';
import { SkuListRepository } from './sku-list.repository';
import { SkuReadsRepository } from './sku-reads.repository';

/** A rare keyword scans the whole index. The gateway waits a little longer than this. */
const SEARCH_TIMEOUT_MS = 8000;

/** Reads SKUs for staff and for the other services. `SkusService` changes them. */
@Injectable()
export class SkuReadsService {
  constructor(
    private readonly spuPictures: SpuPicturesRepository,
    private readonly skus: SkuReadsRepository,
    private readonly list: SkuListRepository,
  ) {}

  async find(skuId: SkuId): Promise<Sku | null> {
    return (await this.skus.findByIds([skuId]))[0] ?? null;
  }

  /** Returns the SKU with the prices, description and pictures that shoppers see. */
  async findForShoppers(skuId: SkuId): Promise<Sku | null> {
    const [sku] = await this.skus.findByIds([skuId], 'forShoppers');
    if (!sku || hasOwnPictures(sku)) return sku ?? null;
    return withProductPictures(sku, await this.spuPictures.findBySpu('spu_image', sku.spuId));
  }

  previewPrices({ skuIds, time }: PricePreviewRequest): Promise<PricePreview[]> {
    return this.skus.findPricesAt(skuIds, time === undefined ? undefined : new Date(time));
  }

  findPrice(skuId: SkuId): Promise<number | null> {
    return this.skus.findPrice(skuId);
  }

  findTitles(skuIds: readonly SkuId[]): Promise<SkuTitle[]> {
    return this.skus.findTitles(skuIds);
  }

  /** Returns the oldest first. */
  async listBySpu(spuId: number): Promise<Sku[]> {
    return (await this.skus.findByIds(await this.skus.findIdsBySpu(spuId))).reverse();
  }

  /** Reads MySQL and not the search index, which has neither off-sale goods nor an edit that was made a moment ago. */
  listPage(filter: SkuFilter, page: number, size: number): Promise<SkuPage> {
    const current = Math.max(page, 1);
    return withDeadline(SEARCH_TIMEOUT_MS, async () => {
      const { skuIds, total, capped } = await this.list.findIds(filter, (current - 1) * size, size);
      const records = await this.skus.findByIds(skuIds, 'listed');
      records.sort((one, other) => skuIds.indexOf(one.id) - skuIds.indexOf(other.id));
      return { records, total, size, current, pages: Math.ceil(total / size), capped };
    });
  }
}
