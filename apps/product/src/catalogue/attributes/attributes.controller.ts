import { AttrInfo, lenient, type SkuId } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { AttributesService } from './attributes.service';

/** The routes that the other services call. */
@Controller('api/product/inner')
export class AttributesController {
  constructor(private readonly attributes: AttributesService) {}

  @Get('getAttrList/:skuId')
  @ForServices()
  @Endpoint("A SKU's attributes, each with the values that it has", { bare: AttrInfo.array() })
  listBySku(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<AttrInfo[]> {
    return this.attributes.listBySku(skuId);
  }
}
