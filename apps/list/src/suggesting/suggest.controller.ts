import { lenient, MAX_KEYWORD_LENGTH, toResult, type Result } from '@huojia/model';
import { Endpoint, Public, ValidQuery } from '@huojia/service';
import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { SuggestService } from './suggest.service';

const Typed = z.object({
  q: lenient.optional(lenient.text(MAX_KEYWORD_LENGTH)),
  size: lenient.optional(lenient.integer(1, 20)),
});
type Typed = z.infer<typeof Typed>;

@Controller('api/list')
export class SuggestController {
  constructor(private readonly suggestions: SuggestService) {}

  @Get('suggest')
  @Public()
  @Endpoint('Searches that complete what was typed, and that find goods', {
    data: z.object({ text: z.string() }).array(),
  })
  async suggest(@ValidQuery(Typed) { q = '', size = 10 }: Typed): Promise<Result<{ text: string }[]>> {
    return toResult((await this.suggestions.suggest(q, size)).map((text) => ({ text })));
  }
}
