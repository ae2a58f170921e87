import { issue, lenient, MAX_KEYWORD_LENGTH, SearchReport, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidQuery } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { AnalyticsService } from './analytics.service';

/** Ninety days of a busy shop are nearly two million rows. */
const REPORT_DEADLINE_MS = 55_000;

const day = lenient.optional(z.iso.date(issue('search.notDate', {})));
const Period = z.object({
  from: day,
  to: day,
  limit: lenient.optional(lenient.integer(1, 1000)),
  query: lenient.optional(lenient.text(MAX_KEYWORD_LENGTH)).describe('Reports on this query alone'),
});
type Period = z.infer<typeof Period>;

@Controller('admin/list')
export class AnalyticsController {
  constructor(private readonly analytics: AnalyticsService) {}

  @Get('analytics')
  @ForStaff('viewer', 'search')
  @Endpoint('Searches, clicks and revenue, by day and by query. The period defaults to today', {
    data: SearchReport,
  })
  async getReport(@ValidQuery(Period) period: Period): Promise<Result<SearchReport>> {
    return toResult(await withDeadline(REPORT_DEADLINE_MS, () => this.analytics.getReport(period)));
  }
}
