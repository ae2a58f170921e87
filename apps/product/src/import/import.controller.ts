import { ImportBatch, ImportOutcome, toResult, type Result } from '@huojia/model';
import { Endpoint, ValidBody, withTimeLimit } from '@huojia/service';
import { Controller, Post } from '@nestjs/common';
import { ImportService } from './import.service';

/** Under the 60 s that the gateway waits, so that the sender hears 503 and knows to try again. */
const BATCH_TIME_LIMIT_MS = 50_000;

@Controller('admin/product/import')
export class ImportController {
  constructor(private readonly importer: ImportService) {}

  @Post('rows')
  @Endpoint('Creates or updates a SKU for each row, in one transaction. Safe to repeat', {
    data: ImportOutcome,
  })
  async rows(@ValidBody(ImportBatch) batch: ImportBatch): Promise<Result<ImportOutcome>> {
    return toResult(await withTimeLimit(BATCH_TIME_LIMIT_MS, () => this.importer.load(batch)));
  }
}
