import { lenient, MAX_KEYWORD_LENGTH, Rejection, toResult, type Result } from '@huojia/contracts';
import { Public } from '@huojia/platform/auth';
import { clientOf, Endpoint, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { estimateSuggestionCost } from '../budget/estimate-cost';
import { SearchBudget } from '../budget/search-budget';
import { SuggestionsService } from './suggestions.service';

const SuggestQuery = z.object({
  q: lenient.optional(lenient.text(MAX_KEYWORD_LENGTH)),
  size: lenient.optional(lenient.integer(1, 20)),
});
type SuggestQuery = z.infer<typeof SuggestQuery>;

@Controller('api/list')
export class SuggestionsController {
  constructor(
    private readonly suggestions: SuggestionsService,
    private readonly budget: SearchBudget,
  ) {}

  @Get('suggest')
  @Public()
  @Endpoint('Searches that complete what was typed, and that find goods', {
    data: z.object({ text: z.string() }).array(),
  })
  async suggest(
    @ValidQuery(SuggestQuery) { q = '', size = 10 }: SuggestQuery,
    @Req() request: FastifyRequest,
  ): Promise<Result<{ text: string }[]>> {
    const found = await this.budget.run(clientOf(request), {
      cost: estimateSuggestionCost(q),
      run: () => this.suggestions.suggest(q, size),
    });
    return toResult(found instanceof Rejection ? found : found.map((text) => ({ text })));
  }
}
