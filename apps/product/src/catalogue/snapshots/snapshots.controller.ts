import { CatalogueIds, lenient, SkuIds, SkuSnapshot, type SkuId } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, LenientBody, ValidParam } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { SnapshotsRepository } from './snapshots.repository';

/** The deadline is long, because no shopper waits for these reads, and one from a cold disk must still finish. */
const BATCH_TIMEOUT_MS = 25_000;

const idOrZero = lenient.integer(0, Number.MAX_SAFE_INTEGER);

/** The routes through which the list (search) service reads the SKUs that it indexes. */
@Controller('api/product/inner')
export class SnapshotsController {
  constructor(private readonly snapshots: SnapshotsRepository) {}

  @Post('getSkuSnapshots')
  @ForServices()
  @Endpoint('SKUs as they are now, for the indexer', { bare: SkuSnapshot.array() })
  findByIds(@LenientBody(SkuIds) { skuIds }: SkuIds): Promise<SkuSnapshot[]> {
    return withDeadline(BATCH_TIMEOUT_MS, () => this.snapshots.findByIds(skuIds));
  }

  @Post('getExistingSkuIds')
  @ForServices()
  @Endpoint('Which of the SKU ids exist', { bare: z.int().array() })
  findExistingIds(@LenientBody(SkuIds) { skuIds }: SkuIds): Promise<SkuId[]> {
    return this.snapshots.findExistingIds(skuIds);
  }

  @Post('getUnknownIds')
  @ForServices()
  @Endpoint('Those of the ids that the catalogue does not have. A SKU that is off sale exists', {
    bare: CatalogueIds.required(),
  })
  findUnknownIds(@LenientBody(CatalogueIds) ids: CatalogueIds): Promise<CatalogueIds> {
    return this.snapshots.findUnknownIds(ids);
  }

  @Get('getSkuCountAfter/:skuId')
  @ForServices()
  @Endpoint('How many SKUs have a higher id', { bare: z.int() })
  countAfter(@ValidParam('skuId', idOrZero) skuId: SkuId): Promise<number> {
    return withDeadline(BATCH_TIMEOUT_MS, () => this.snapshots.countAfter(skuId));
  }

  @Get('getOutOfRangeSkuIds')
  @ForServices()
  @Endpoint('The ids, as text, of SKUs whose ids are outside the range that the API accepts', {
    bare: z.string().array(),
  })
  findOutOfRangeIds(): Promise<string[]> {
    return this.snapshots.findOutOfRangeIds();
  }

  @Get('getSkuIdsAfter/:skuId')
  @ForServices()
  @Endpoint('The next page of all SKU ids, in order', { bare: z.int().array() })
  findIdsAfter(@ValidParam('skuId', idOrZero) skuId: SkuId): Promise<SkuId[]> {
    return this.snapshots.findIdsAfter(skuId);
  }
}
