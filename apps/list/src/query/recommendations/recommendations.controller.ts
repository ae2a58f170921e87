import { RecommendationQuery, Recommendations, Rejection, toResult } from '@huojia/contracts';
import { Public } from '@huojia/platform/auth';
import { clientOf, Endpoint, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { RecommendationsService } from './recommendations.service';

@Controller('api/list')
export class RecommendationsController {
  constructor(private readonly recommendations: RecommendationsService) {}

  @Get('recommendations')
  @Public()
  @Endpoint('Goods in stock that are like a SKU or bought with it, one for each other product', {
    data: Recommendations,
  })
  async recommend(
    @ValidQuery(RecommendationQuery) query: RecommendationQuery,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const json = await this.recommendations.recommend(query, clientOf(request));
    if (json instanceof Rejection) void reply.send(toResult(json));
    else void reply.type('application/json; charset=utf-8').send(json);
  }
}
