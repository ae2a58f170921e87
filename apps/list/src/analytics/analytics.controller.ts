import { issue, lenient, SearchReport, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { AnalyticsService } from './analytics.service';

const day = lenient.optional(z.iso.date(issue('search.notDate', {})));
const Period = z.object({ from: day, to: day, limit: lenient.optional(lenient.integer(1, 1000)) });
type Period = z.infer<typeof Period>;

@Controller('admin/list')
export class AnalyticsController {
  constructor(private readonly analytics: AnalyticsService) {}

  @Get('analytics')
  @ForStaff('viewer', 'search')
  @Endpoint('Searches by day, the top queries and those with no exact hit. The period defaults to today', {
    data: SearchReport,
  })
  async getReport(@ValidQuery(Period) period: Period): Promise<Result<SearchReport>> {
    return toResult(await this.analytics.getReport(period));
  }
}
