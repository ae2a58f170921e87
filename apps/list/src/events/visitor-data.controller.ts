import { toResult, UserToken, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidQuery } from '@huojia/platform/nest';
import { Controller, Delete } from '@nestjs/common';
import { z } from 'zod';
import { VisitorDataService } from './visitor-data.service';

/** The id is in the query, because paths are logged. */
const VisitorQuery = z.object({ visitorId: UserToken });

@Controller('admin/list/visitors')
export class VisitorDataController {
  constructor(private readonly visitors: VisitorDataService) {}

  @Delete()
  @ForStaff('editor', 'search')
  @Endpoint("Deletes one visitor's searches, clicks and conversions", { data: z.null() })
  async delete(@ValidQuery(VisitorQuery) { visitorId }: z.infer<typeof VisitorQuery>): Promise<Result<null>> {
    return toResult(await this.visitors.deleteVisitor(visitorId));
  }
}
