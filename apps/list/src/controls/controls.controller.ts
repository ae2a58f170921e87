import {
  ControlWord,
  lenient,
  Rule,
  RuleInput,
  SynonymGroup,
  SynonymsInput,
  toResult,
  Words,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { ControlsRepository } from './controls.repository';
import { ControlsService, type Saved } from './controls.service';

const words = { data: z.array(z.string()) };
const added = { data: z.object({ added: z.int() }) };
const saved = { data: z.object({ id: z.int() }) };
const nothing = { data: z.null() };

@Controller('admin/list')
export class ControlsController {
  constructor(
    private readonly stored: ControlsRepository,
    private readonly controls: ControlsService,
  ) {}

  @Get('dictionary')
  @ForStaff('viewer', 'search')
  @Endpoint("The shop's own words", words)
  async dictionary(): Promise<Result<string[]>> {
    return toResult(await this.stored.words('dictionary_word'));
  }

  @Post('dictionary')
  @ForStaff('editor', 'search')
  @Endpoint('Adds words that must be found whole, and refreshes the goods that hold them', added)
  async addToDictionary(@ValidBody(Words) body: Words): Promise<Result<{ added: number }>> {
    return toResult(await this.controls.addWords('dictionary_word', body.words));
  }

  @Delete('dictionary/:word')
  @ForStaff('editor', 'search')
  @Endpoint('Removes a word, and refreshes the goods that hold it', nothing)
  async removeFromDictionary(@ValidParam('word', ControlWord) word: string): Promise<Result<null>> {
    return toResult(await this.controls.removeWord('dictionary_word', word));
  }

  @Get('stopWords')
  @ForStaff('viewer', 'search')
  @Endpoint('Words of a query that goods need not hold', words)
  async stopWords(): Promise<Result<string[]>> {
    return toResult(await this.stored.words('stop_word'));
  }

  @Post('stopWords')
  @ForStaff('editor', 'search')
  @Endpoint('Adds stop words', added)
  async addStopWords(@ValidBody(Words) body: Words): Promise<Result<{ added: number }>> {
    return toResult(await this.controls.addWords('stop_word', body.words));
  }

  @Delete('stopWords/:word')
  @ForStaff('editor', 'search')
  @Endpoint('Removes a stop word', nothing)
  async removeStopWord(@ValidParam('word', ControlWord) word: string): Promise<Result<null>> {
    return toResult(await this.controls.removeWord('stop_word', word));
  }

  @Get('blockedSuggestions')
  @ForStaff('viewer', 'search')
  @Endpoint('Phrases that no suggestion may hold', words)
  async blockedSuggestions(): Promise<Result<string[]>> {
    return toResult(await this.stored.words('blocked_suggestion'));
  }

  @Post('blockedSuggestions')
  @ForStaff('editor', 'search')
  @Endpoint('Removes every suggestion that holds one of these phrases, now and later', added)
  async blockSuggestions(@ValidBody(Words) body: Words): Promise<Result<{ added: number }>> {
    return toResult(await this.controls.addWords('blocked_suggestion', body.words));
  }

  @Delete('blockedSuggestions/:word')
  @ForStaff('editor', 'search')
  @Endpoint('Lets a phrase be suggested again', nothing)
  async unblockSuggestion(@ValidParam('word', ControlWord) word: string): Promise<Result<null>> {
    return toResult(await this.controls.removeWord('blocked_suggestion', word));
  }

  @Get('synonyms')
  @ForStaff('viewer', 'search')
  @Endpoint('The groups of synonyms', { data: SynonymGroup.array() })
  async synonyms(): Promise<Result<SynonymGroup[]>> {
    return toResult(await this.stored.synonyms());
  }

  @Post('synonyms')
  @ForStaff('editor', 'search')
  @Endpoint('Adds a group of synonyms', saved)
  async addSynonyms(@ValidBody(SynonymsInput) group: SynonymsInput): Promise<Result<Saved>> {
    return toResult(await this.controls.saveSynonyms(group));
  }

  @Put('synonyms/:id')
  @ForStaff('editor', 'search')
  @Endpoint('Replaces a group of synonyms', saved)
  async replaceSynonyms(
    @ValidParam('id', lenient.id) id: number,
    @ValidBody(SynonymsInput) group: SynonymsInput,
  ): Promise<Result<Saved>> {
    return toResult(await this.controls.saveSynonyms(group, id));
  }

  @Delete('synonyms/:id')
  @ForStaff('editor', 'search')
  @Endpoint('Removes a group of synonyms', nothing)
  async removeSynonyms(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.controls.remove('synonym', id));
  }

  @Get('rules')
  @ForStaff('viewer', 'search')
  @Endpoint('The rules that pin, hide or boost goods for a query', { data: Rule.array() })
  async rules(): Promise<Result<Rule[]>> {
    return toResult(await this.stored.rules());
  }

  @Post('rules')
  @ForStaff('editor', 'search')
  @Endpoint("Sets a query's rule, in place of any that it has", saved)
  async saveRule(@ValidBody(RuleInput) rule: RuleInput): Promise<Result<Saved>> {
    return toResult(await this.controls.saveRule(rule));
  }

  @Delete('rules/:id')
  @ForStaff('editor', 'search')
  @Endpoint('Removes a rule', nothing)
  async removeRule(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.controls.remove('query_rule', id));
  }
}
