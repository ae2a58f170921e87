import { lenient, ProductSave, Saved, StoredProduct, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Get, Post } from '@nestjs/common';
import { LONG_REQUEST_MS } from '../settings';
import { ProductEditorService } from './product-editor.service';

/** API keys are not taken, because a program's prices and stock need the guards of `updateSkuInfo` and `batchUpdate`. */
@Controller('admin/product')
export class ProductEditorController {
  constructor(private readonly editor: ProductEditorService) {}

  @Get('getProduct/:id')
  @ForStaff('viewer')
  @Endpoint('An SPU with all its SKUs, as shoppers see them', { data: StoredProduct })
  async find(@ValidParam('id', lenient.id) id: number): Promise<Result<StoredProduct>> {
    return toResult(await this.editor.find(id));
  }

  @Post('saveProduct')
  @ForStaff('editor')
  @TakesIdempotencyKey()
  @Endpoint('Creates or changes an SPU with all its SKUs, in one transaction', { data: Saved })
  async save(@ValidBody(ProductSave) request: ProductSave): Promise<Result<Saved>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.editor.save(request)));
  }
}
