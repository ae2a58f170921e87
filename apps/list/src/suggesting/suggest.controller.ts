import { lenient, MAX_KEYWORD_LENGTH, Rejection, toResult } from '@huojia/contracts';
import { Public } from '@huojia/platform/auth';
import { clientOf, Endpoint, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { estimateSuggestionCost } from '../search/budget/estimate-cost';
import { SearchBudget } from '../search/budget/search-budget';
import { SuggestService } from './suggest.service';

const Typed = z.object({
  q: lenient.optional(lenient.text(MAX_KEYWORD_LENGTH)),
  size: lenient.optional(lenient.integer(1, 20)),
});
type Typed = z.infer<typeof Typed>;

@Controller('api/list')
export class SuggestController {
  constructor(
    private readonly suggestions: SuggestService,
    private readonly budget: SearchBudget,
  ) {}

  @Get('suggest')
  @Public()
  @Endpoint('Searches that complete what was typed, and that find goods', {
    data: z.object({ text: z.string() }).array(),
  })
  async suggest(
    @ValidQuery(Typed) { q = '', size = 10 }: Typed,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const found = await this.budget.run(clientOf(request), {
      cost: estimateSuggestionCost(q),
      run: () => this.suggestions.suggest(q, size),
    });
    if (found instanceof Rejection) void reply.status(found.httpStatus).send(toResult(found));
    else void reply.send(toResult(found.map((text) => ({ text }))));
  }
}
