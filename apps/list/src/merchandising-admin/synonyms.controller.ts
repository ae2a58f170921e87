import {
  lenient,
  LoadedSynonyms,
  Saved,
  SolrSynonyms,
  SynonymGroup,
  SynonymsInput,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { SynonymsService } from './synonyms.service';

@Controller('admin/list/synonyms')
export class SynonymsController {
  constructor(private readonly synonyms: SynonymsService) {}

  @Get()
  @ForStaff('viewer', 'search')
  @Endpoint('The groups of synonyms', { data: SynonymGroup.array() })
  async list(): Promise<Result<SynonymGroup[]>> {
    return toResult(await this.synonyms.list());
  }

  @Post()
  @ForStaff('editor', 'search')
  @TakesIdempotencyKey()
  @Endpoint('Adds a group of synonyms, or returns the id of an equal one', { data: Saved })
  async add(@ValidBody(SynonymsInput) input: SynonymsInput): Promise<Result<Saved>> {
    return toResult(await this.synonyms.save(input));
  }

  @Put(':id')
  @ForStaff('editor', 'search')
  @Endpoint('Replaces a group of synonyms', { data: Saved })
  async replace(
    @ValidParam('id', lenient.id) id: number,
    @ValidBody(SynonymsInput) input: SynonymsInput,
  ): Promise<Result<Saved>> {
    return toResult(await this.synonyms.save(input, id));
  }

  @Delete(':id')
  @ForStaff('editor', 'search')
  @Endpoint('Removes a group of synonyms', { data: z.null() })
  async delete(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.synonyms.delete(id));
  }

  @Get('solr')
  @ForStaff('viewer', 'search')
  @Endpoint("All the synonyms, in Solr's format", { data: z.object({ text: z.string() }) })
  async export(): Promise<Result<{ text: string }>> {
    return toResult({ text: await this.synonyms.export() });
  }

  @Post('solr')
  @ForStaff('editor', 'search')
  @TakesIdempotencyKey()
  @Endpoint("Loads synonyms in Solr's format. A bad line loads nothing", { data: LoadedSynonyms })
  async load(@ValidBody(SolrSynonyms) file: SolrSynonyms): Promise<Result<LoadedSynonyms>> {
    return toResult(await this.synonyms.load(file));
  }
}
