import { lenient, Rejection, SearchReport, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { SearchDaysRepository } from './search-days.repository';

const day = lenient.optional(z.iso.date('must be a date such as 2026-01-31'));
const Period = z.object({ from: day, to: day, limit: lenient.optional(lenient.integer(1, 1000)) });
type Period = z.infer<typeof Period>;

@Controller('admin/list')
export class AnalyticsController {
  constructor(private readonly days: SearchDaysRepository) {}

  @Get('analytics')
  @ForStaff('viewer', 'search')
  @Endpoint('Searches by day, the top queries and those with no exact hit. By default, of today', {
    data: SearchReport,
  })
  async report(@ValidQuery(Period) period: Period): Promise<Result<SearchReport>> {
    const to = period.to ?? this.days.today();
    const from = period.from ?? to;
    return toResult(
      from > to
        ? new Rejection(`from: is after ${to}`)
        : await this.days.report(from, to, period.limit ?? 50),
    );
  }
}
