import { Rewording, Saved, SuggestedSynonym, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody } from '@huojia/platform/nest';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { SuggestedSynonymsService } from './suggested-synonyms.service';

@Controller('admin/list/suggestedSynonyms')
export class SuggestedSynonymsController {
  constructor(private readonly suggestions: SuggestedSynonymsService) {}

  @Get()
  @ForStaff('viewer', 'search')
  @Endpoint('Queries that visitors reworded before they clicked, the commonest first', {
    data: z.array(SuggestedSynonym),
  })
  async list(): Promise<Result<SuggestedSynonym[]>> {
    return toResult(await this.suggestions.list());
  }

  @Post('accept')
  @ForStaff('editor', 'search')
  @Endpoint('Adds a suggestion as a one-way synonym', { data: Saved })
  async accept(@ValidBody(Rewording) rewording: Rewording): Promise<Result<Saved>> {
    return toResult(await this.suggestions.accept(rewording));
  }

  @Post('dismiss')
  @ForStaff('editor', 'search')
  @Endpoint('Stops suggesting a synonym', { data: z.null() })
  async dismiss(@ValidBody(Rewording) rewording: Rewording): Promise<Result<null>> {
    return toResult(await this.suggestions.dismiss(rewording));
  }
}
