import {
  ImportRunId,
  LastImport,
  lenient,
  NewImportRun,
  ShopSize,
  toResult,
  UndoOutcome,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody, ValidParam } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { LONG_REQUEST_MS } from '../../settings';
import { ImportRunsService } from './import-runs.service';

@Controller('admin/product/import')
export class ImportRunsController {
  constructor(private readonly runs: ImportRunsService) {}

  @Get('shopSize')
  @ForStaff('editor', 'catalogue')
  @Endpoint('What an importer compares its deletions and withdrawals with', { data: ShopSize })
  async getShopSize(): Promise<Result<ShopSize>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.runs.getShopSize()));
  }

  @Post('runs')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Begins an import that can be undone, or continues an interrupted one of the same source', {
    data: ImportRunId,
  })
  async begin(@ValidBody(NewImportRun) { source }: NewImportRun): Promise<Result<{ id: number }>> {
    return toResult(await this.runs.begin(source));
  }

  @Get('runs/last')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The import that can be undone, if there is one', { data: LastImport.nullable() })
  async findLast(): Promise<Result<LastImport | null>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.runs.findLast()));
  }

  @Post('runs/:id/finish')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Ends an import', { data: z.null() })
  async finish(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.runs.finish(id));
  }

  @Post('runs/:id/undo')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Undoes one batch of the last import, the newest first. Repeat until `isDone`', {
    data: UndoOutcome,
  })
  async undo(@ValidParam('id', lenient.id) id: number): Promise<Result<UndoOutcome>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.runs.undoStep(id)));
  }
}
