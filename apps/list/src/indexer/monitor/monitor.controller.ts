import { toResult, type Result } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { IndexMonitor } from './index-monitor';

/** gmall's route for creating the index. It only runs the check that the monitor runs every second anyway. */
@Controller('api/list/inner')
export class MonitorController {
  constructor(private readonly monitor: IndexMonitor) {}

  @Get('createIndex')
  @ForServices()
  @Endpoint('Creates the index if it is missing', { data: z.null() })
  async createIndex(): Promise<Result<null>> {
    await this.monitor.ensureIndex();
    return toResult(null);
  }
}
