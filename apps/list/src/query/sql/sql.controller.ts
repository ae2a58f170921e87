import { SqlQuery, SqlRows, SqlTranslation, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, LenientBody } from '@huojia/platform/nest';
import { Controller, Post } from '@nestjs/common';
import { SqlService } from './sql.service';

@Controller('admin/list')
export class SqlController {
  constructor(private readonly queries: SqlService) {}

  @Post('sql')
  @ForStaff('viewer', 'search')
  @Endpoint('Runs a SELECT on the goods that are on sale', { data: SqlRows.or(SqlTranslation) })
  async query(@LenientBody(SqlQuery) query: SqlQuery): Promise<Result<SqlRows | SqlTranslation>> {
    return toResult(await this.queries.query(query));
  }
}
