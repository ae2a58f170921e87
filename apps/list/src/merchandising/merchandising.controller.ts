import { MerchandisingWord, toResult, Words, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { MerchandisingService } from './merchandising.service';

const words = { data: z.array(z.string()) };
const added = { data: z.object({ added: z.int() }) };
const nothing = { data: z.null() };

@Controller('admin/list')
export class MerchandisingController {
  constructor(private readonly merchandising: MerchandisingService) {}

  @Get('dictionary')
  @ForStaff('viewer', 'search')
  @Endpoint("The shop's own words", words)
  async listDictionary(): Promise<Result<string[]>> {
    return toResult(await this.merchandising.listWords('dictionary'));
  }

  @Post('dictionary')
  @ForStaff('editor', 'search')
  @TakesIdempotencyKey()
  @Endpoint('Adds words that must be found whole, and reindexes the goods that contain them', added)
  async addToDictionary(@ValidBody(Words) body: Words): Promise<Result<{ added: number }>> {
    return toResult(await this.merchandising.addWords('dictionary', body.words));
  }

  @Delete('dictionary/:word')
  @ForStaff('editor', 'search')
  @Endpoint('Removes a word, and reindexes the goods that contain it', nothing)
  async deleteFromDictionary(@ValidParam('word', MerchandisingWord) word: string): Promise<Result<null>> {
    return toResult(await this.merchandising.deleteWord('dictionary', word));
  }

  @Get('stopWords')
  @ForStaff('viewer', 'search')
  @Endpoint('Words of a query that goods need not contain', words)
  async listStopWords(): Promise<Result<string[]>> {
    return toResult(await this.merchandising.listWords('stopWords'));
  }

  @Post('stopWords')
  @ForStaff('editor', 'search')
  @TakesIdempotencyKey()
  @Endpoint('Adds stop words', added)
  async addStopWords(@ValidBody(Words) body: Words): Promise<Result<{ added: number }>> {
    return toResult(await this.merchandising.addWords('stopWords', body.words));
  }

  @Delete('stopWords/:word')
  @ForStaff('editor', 'search')
  @Endpoint('Removes a stop word', nothing)
  async deleteStopWord(@ValidParam('word', MerchandisingWord) word: string): Promise<Result<null>> {
    return toResult(await this.merchandising.deleteWord('stopWords', word));
  }

  @Get('blockedSuggestions')
  @ForStaff('viewer', 'search')
  @Endpoint('Phrases that no suggestion may contain', words)
  async listBlockedSuggestions(): Promise<Result<string[]>> {
    return toResult(await this.merchandising.listWords('blockedSuggestions'));
  }

  @Post('blockedSuggestions')
  @ForStaff('editor', 'search')
  @TakesIdempotencyKey()
  @Endpoint('Removes every suggestion that contains one of these phrases, now and later', added)
  async blockSuggestions(@ValidBody(Words) body: Words): Promise<Result<{ added: number }>> {
    return toResult(await this.merchandising.addWords('blockedSuggestions', body.words));
  }

  @Delete('blockedSuggestions/:word')
  @ForStaff('editor', 'search')
  @Endpoint('Lets a phrase be suggested again', nothing)
  async unblockSuggestion(@ValidParam('word', MerchandisingWord) word: string): Promise<Result<null>> {
    return toResult(await this.merchandising.deleteWord('blockedSuggestions', word));
  }
}
