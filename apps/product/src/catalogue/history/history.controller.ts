import { HistoryQuery, SkuChange, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { HistoryService } from './history.service';

@Controller('admin/product')
export class HistoryController {
  constructor(private readonly history: HistoryService) {}

  @Get('history')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('Who changed prices, stock and shelf states, newest first', { data: SkuChange.array() })
  async list(@ValidQuery(HistoryQuery) query: HistoryQuery): Promise<Result<SkuChange[]>> {
    return toResult(await this.history.list(query));
  }
}
