import {
  lenient,
  NewPriceSchedule,
  PageQuery,
  PriceScheduleDetails,
  PriceScheduleFilter,
  PriceSchedulePage,
  PriceScheduleUpdate,
  Saved,
  toResult,
  type Page,
  type PriceSchedule,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { LONG_REQUEST_MS } from '../../settings';
import { noSuchSchedule, PriceSchedulesService } from './price-schedules.service';
import { ScheduleReadsRepository } from './schedule-reads.repository';

@Controller('admin/product/priceSchedules')
export class PriceSchedulesController {
  constructor(
    private readonly schedules: PriceSchedulesService,
    private readonly reads: ScheduleReadsRepository,
  ) {}

  @Get()
  @ForStaff('viewer', 'catalogue')
  @Endpoint('A page of price schedules, newest first', { data: PriceSchedulePage })
  async list(
    @ValidQuery(PriceScheduleFilter) filter: PriceScheduleFilter,
  ): Promise<Result<Page<PriceSchedule>>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.reads.findPage(filter)));
  }

  @Get(':id')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('A price schedule, with a page of its prices in order of SKU id', { data: PriceScheduleDetails })
  async find(
    @ValidParam('id', lenient.id) id: number,
    @ValidQuery(PageQuery) query: PageQuery,
  ): Promise<Result<PriceScheduleDetails>> {
    const found = await withDeadline(LONG_REQUEST_MS, () => this.reads.findWithItems(id, query));
    return toResult(found ?? noSuchSchedule(id));
  }

  @Post()
  @TakesIdempotencyKey()
  @ForStaff('editor', 'catalogue')
  @Endpoint('Schedules prices for up to 100,000 SKUs. Where schedules overlap, the lowest price wins', {
    data: Saved,
  })
  async create(@ValidBody(NewPriceSchedule) schedule: NewPriceSchedule): Promise<Result<Saved>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.schedules.create(schedule)));
  }

  @Put(':id')
  @ForStaff('editor', 'catalogue')
  @Endpoint(
    'Changes a price schedule, even a running one. An absent field stays. An imported one follows the next import',
    { data: Saved },
  )
  async update(
    @ValidParam('id', lenient.id) id: number,
    @ValidBody(PriceScheduleUpdate) update: PriceScheduleUpdate,
  ): Promise<Result<Saved>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.schedules.update(id, update)));
  }

  @Post(':id/end')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Ends a running price schedule now, and keeps it in the list', { data: z.null() })
  async end(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.schedules.end(id));
  }

  @Delete(':id')
  @ForStaff('editor', 'catalogue')
  @Endpoint(
    'Deletes a price schedule. A running one ends at once. An imported one returns with the next import',
    { data: z.null() },
  )
  async delete(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.schedules.delete(id)));
  }
}
