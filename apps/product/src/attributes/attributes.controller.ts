import { AttrInfo, lenient, type SkuId } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { AttributesRepository } from './attributes.repository';

@Controller('api/product/inner')
export class AttributesController {
  constructor(private readonly attributes: AttributesRepository) {}

  @Get('getAttrList/:skuId')
  @ForServices()
  @Endpoint("A SKU's attributes, each with its one value", { bare: AttrInfo.array() })
  ofSku(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<AttrInfo[]> {
    return this.attributes.ofSku(skuId);
  }
}
