import { BatchOutcome, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Post } from '@nestjs/common';
import { LONG_REQUEST_MS } from '../../settings';
import { BatchUpdate } from './batch-item';
import { BatchUpdateService } from './batch-update.service';

@Controller('admin/product')
export class BatchUpdateController {
  constructor(private readonly batches: BatchUpdateService) {}

  @Post('batchUpdate')
  @ForStaff('editor', 'catalogue')
  @TakesIdempotencyKey()
  @Endpoint('Sets the price, list price, stock or shelf state of up to 1,000 SKUs, by id, code or barcode', {
    data: BatchOutcome,
  })
  async batchUpdate(@ValidBody(BatchUpdate) batch: BatchUpdate): Promise<Result<BatchOutcome>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.batches.update(batch)));
  }
}
