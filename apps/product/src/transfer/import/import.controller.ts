import { ImportBatch, ImportOutcome, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Post } from '@nestjs/common';
import { LONG_REQUEST_MS } from '../../settings';
import { ImportService } from './import.service';

@Controller('admin/product')
export class ImportController {
  constructor(private readonly importer: ImportService) {}

  @Post('import/rows')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Creates or updates a SKU for each row, in one transaction. Idempotent', {
    data: ImportOutcome,
  })
  async importBatch(@ValidBody(ImportBatch) batch: ImportBatch): Promise<Result<ImportOutcome>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.importer.importBatch(batch)));
  }
}
