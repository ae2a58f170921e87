import { Refusal, SqlQuery, SqlRows, SqlTranslation, toResult, type Result } from '@huojia/model';
import { Endpoint, ForStaff, LenientBody } from '@huojia/service';
import { Controller, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { SqlService } from './sql.service';

@Controller('admin/list')
export class SqlController {
  constructor(private readonly queries: SqlService) {}

  @Post('sql')
  @ForStaff('viewer', 'search')
  @Endpoint('Runs a SELECT on the goods that are on sale', { data: SqlRows.or(SqlTranslation) })
  async query(
    @LenientBody(SqlQuery) query: SqlQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Result<SqlRows | SqlTranslation>> {
    const answer = await this.queries.answer(query);
    if (answer instanceof Refusal) reply.status(answer.httpStatus);
    return toResult(answer);
  }
}
