import { SqlQuery, SqlRows, SqlTranslation, toResult, type Result } from '@huojia/model';
import { Endpoint, ForStaff, LenientBody } from '@huojia/service';
import { Controller, Post } from '@nestjs/common';
import { SqlService } from './sql.service';

@Controller('admin/list')
export class SqlController {
  constructor(private readonly queries: SqlService) {}

  @Post('sql')
  @ForStaff('viewer', 'search')
  @Endpoint('Runs a SELECT on the goods that are on sale', { data: SqlRows.or(SqlTranslation) })
  async query(@LenientBody(SqlQuery) query: SqlQuery): Promise<Result<SqlRows | SqlTranslation>> {
    return toResult(await this.queries.answer(query));
  }
}
