import { ChangeFeedPage, ChangeFeedQuery, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { ChangeFeedService } from './change-feed.service';

@Controller('admin/product')
export class ChangeFeedController {
  constructor(private readonly feed: ChangeFeedService) {}

  @Get('changes')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The SKUs that have changed since a cursor, oldest change first', { data: ChangeFeedPage })
  async read(@ValidQuery(ChangeFeedQuery) query: ChangeFeedQuery): Promise<Result<ChangeFeedPage>> {
    return toResult(await this.feed.read(query));
  }
}
