import { ItemPage, lenient, type SkuId } from '@huojia/model';
import { Endpoint, ValidParam } from '@huojia/service';
import { Controller, Get, Header } from '@nestjs/common';
import { ItemService } from './item.service';

@Controller('api/item')
export class ItemController {
  constructor(private readonly items: ItemService) {}

  @Get(':skuId')
  @Header('content-type', 'application/json; charset=utf-8')
  @Endpoint('All that an item page shows. Counts as a view', { data: ItemPage })
  view(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<string> {
    return this.items.view(skuId);
  }
}
