import { lenient, SpuPicture, SpuSaleAttr, VariantMap, type SkuId } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { SaleAttributesService } from './sale-attributes.service';
import { SpusService } from './spus.service';

/** The routes that the other services call. */
@Controller('api/product/inner')
export class SpusController {
  constructor(
    private readonly spus: SpusService,
    private readonly saleAttributes: SaleAttributesService,
  ) {}

  @Get('getSpuSaleAttrListCheckBySku/:skuId/:spuId')
  @ForServices()
  @Endpoint("An SPU's sale attributes, with one SKU's values checked", { bare: SpuSaleAttr.array() })
  listSaleAttributes(
    @ValidParam('skuId', lenient.id) skuId: SkuId,
    @ValidParam('spuId', lenient.id) spuId: number,
  ): Promise<SpuSaleAttr[]> {
    return this.saleAttributes.list(spuId, skuId);
  }

  @Get('getSkuValueIdsMap/:spuId')
  @ForServices()
  @Endpoint('From sale value ids to each SKU on sale', { bare: VariantMap })
  getVariantsOnSale(@ValidParam('spuId', lenient.id) spuId: number): Promise<VariantMap> {
    return this.saleAttributes.getVariantsOnSale(spuId);
  }

  @Get('spuExists/:spuId')
  @ForServices()
  @Endpoint('Whether there is such an SPU', { bare: z.boolean() })
  exists(@ValidParam('spuId', lenient.id) spuId: number): Promise<boolean> {
    return this.spus.exists(spuId);
  }

  @Get('findSpuPosterBySpuId/:spuId')
  @ForServices()
  @Endpoint("An SPU's posters", { bare: SpuPicture.array() })
  listPosters(@ValidParam('spuId', lenient.id) spuId: number): Promise<SpuPicture[]> {
    return this.spus.listPosters(spuId);
  }
}
