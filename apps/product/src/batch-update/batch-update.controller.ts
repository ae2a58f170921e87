import { BatchOutcome, BatchUpdate, toResult, type Result } from '@huojia/model';
import { Endpoint, ForStaff, ValidBody, withTimeLimit } from '@huojia/service';
import { Controller, Post } from '@nestjs/common';
import { ImportService } from '../import/import.service';
import { LONG_REQUEST_MS } from '../settings';

@Controller('admin/product')
export class BatchUpdateController {
  constructor(private readonly importer: ImportService) {}

  @Post('batchUpdate')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Sets the price, stock or shelf state of up to 1,000 SKUs by their codes. Safe to repeat', {
    data: BatchOutcome,
  })
  async batchUpdate(@ValidBody(BatchUpdate) batch: BatchUpdate): Promise<Result<BatchOutcome>> {
    return toResult(await withTimeLimit(LONG_REQUEST_MS, () => this.importer.updateByCode(batch)));
  }
}
