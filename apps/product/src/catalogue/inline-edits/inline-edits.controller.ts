import { InlineEdit, InlineEditOutcome, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody } from '@huojia/platform/nest';
import { Controller, Post } from '@nestjs/common';
import { InlineEditsService } from './inline-edits.service';

@Controller('admin/product')
export class InlineEditsController {
  constructor(private readonly edits: InlineEditsService) {}

  @Post('updateSkuIfUnchanged')
  @ForStaff('editor', 'catalogue')
  @Endpoint("Sets a SKU's price, sellable stock or barcode, unless it has changed since it was read", {
    data: InlineEditOutcome,
  })
  async save(@ValidBody(InlineEdit) edit: InlineEdit): Promise<Result<InlineEditOutcome>> {
    return toResult(await this.edits.save(edit));
  }
}
