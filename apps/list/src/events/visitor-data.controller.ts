import { toResult, UserToken, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete } from '@nestjs/common';
import { z } from 'zod';
import { VisitorDataService } from './visitor-data.service';

@Controller('admin/list/visitors')
export class VisitorDataController {
  constructor(private readonly visitors: VisitorDataService) {}

  @Delete(':visitorId')
  @ForStaff('editor', 'search')
  @Endpoint("Deletes one visitor's searches, clicks and conversions", { data: z.null() })
  async delete(@ValidParam('visitorId', UserToken) visitorId: string): Promise<Result<null>> {
    return toResult(await this.visitors.deleteVisitor(visitorId));
  }
}
