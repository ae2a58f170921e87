import {
  BulkEdit,
  BulkEditItem,
  BulkEditItemQuery,
  BulkEditStart,
  lenient,
  NewBulkEdit,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Get, Post } from '@nestjs/common';
import { LONG_REQUEST_MS } from '../../settings';
import { BulkEditsService } from './bulk-edits.service';

const BULK_EDIT = { data: BulkEdit };

@Controller('admin/product/bulkEdits')
export class BulkEditsController {
  constructor(private readonly edits: BulkEditsService) {}

  @Post('preview')
  @ForStaff('editor', 'catalogue')
  @Endpoint(
    'Previews one change to up to 100,000 SKUs. It changes none, and can be started for an hour',
    BULK_EDIT,
  )
  async preview(@ValidBody(NewBulkEdit) edit: NewBulkEdit): Promise<Result<BulkEdit>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.edits.preview(edit)));
  }

  @Get()
  @ForStaff('viewer', 'catalogue')
  @Endpoint('Up to 20 bulk edits that are running, or were started in the last hour', {
    data: BulkEdit.array(),
  })
  async listRecent(): Promise<Result<BulkEdit[]>> {
    return toResult(await this.edits.listRecent());
  }

  @Get(':id')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('A bulk edit, with its progress', BULK_EDIT)
  async find(@ValidParam('id', lenient.id) id: number): Promise<Result<BulkEdit>> {
    return toResult(await this.edits.find(id));
  }

  @Get(':id/items')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('A page of what a bulk edit changes, from what to what', { data: BulkEditItem.array() })
  async listItems(
    @ValidParam('id', lenient.id) id: number,
    @ValidQuery(BulkEditItemQuery) query: BulkEditItemQuery,
  ): Promise<Result<BulkEditItem[]>> {
    return toResult(await this.edits.listItems(id, query));
  }

  @Post(':id/start')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Starts to apply a preview in the background. Idempotent', BULK_EDIT)
  async start(
    @ValidParam('id', lenient.id) id: number,
    @ValidBody(BulkEditStart) start: BulkEditStart,
  ): Promise<Result<BulkEdit>> {
    return toResult(await this.edits.start(id, start));
  }

  @Post(':id/stop')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Stops a running bulk edit after its current batch. What it has changed stays', BULK_EDIT)
  async stop(@ValidParam('id', lenient.id) id: number): Promise<Result<BulkEdit>> {
    return toResult(await this.edits.stop(id));
  }
}
