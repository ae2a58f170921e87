import { lenient, SpuPicture, SpuSaleAttr, VariantMap, type SkuId } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { SpusRepository } from './spus.repository';

@Controller('api/product/inner')
export class SpusController {
  constructor(private readonly spus: SpusRepository) {}

  @Get('getSpuSaleAttrListCheckBySku/:skuId/:spuId')
  @ForServices()
  @Endpoint("An SPU's sale attributes, with one SKU's values checked", { bare: SpuSaleAttr.array() })
  saleAttributes(
    @ValidParam('skuId', lenient.id) skuId: SkuId,
    @ValidParam('spuId', lenient.id) spuId: number,
  ): Promise<SpuSaleAttr[]> {
    return this.spus.saleAttributes(spuId, skuId);
  }

  @Get('getSkuValueIdsMap/:spuId')
  @ForServices()
  @Endpoint('From sale value ids to each SKU on sale', { bare: VariantMap })
  variants(@ValidParam('spuId', lenient.id) spuId: number): Promise<VariantMap> {
    return this.spus.variantsOnSale(spuId);
  }

  @Get('findSpuPosterBySpuId/:spuId')
  @ForServices()
  @Endpoint("An SPU's posters", { bare: SpuPicture.array() })
  posters(@ValidParam('spuId', lenient.id) spuId: number): Promise<SpuPicture[]> {
    return this.spus.pictures('spu_poster', spuId);
  }
}
