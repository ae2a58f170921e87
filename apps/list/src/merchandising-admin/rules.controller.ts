import { lenient, Rule, RuleInput, Saved, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { RulesService } from './rules.service';

@Controller('admin/list/rules')
export class RulesController {
  constructor(private readonly rules: RulesService) {}

  @Get()
  @ForStaff('viewer', 'search')
  @Endpoint('The rules that pin, hide, boost or bury goods, or redirect', { data: Rule.array() })
  async list(): Promise<Result<Rule[]>> {
    return toResult(await this.rules.list());
  }

  @Post()
  @ForStaff('editor', 'search')
  @TakesIdempotencyKey()
  @Endpoint('Saves a rule, in place of any that has the same condition and period', { data: Saved })
  async add(@ValidBody(RuleInput) input: RuleInput): Promise<Result<Saved>> {
    return toResult(await this.rules.save(input));
  }

  @Put(':id')
  @ForStaff('editor', 'search')
  @Endpoint('Replaces a rule', { data: Saved })
  async replace(
    @ValidParam('id', lenient.id) id: number,
    @ValidBody(RuleInput) input: RuleInput,
  ): Promise<Result<Saved>> {
    return toResult(await this.rules.save(input, id));
  }

  @Delete(':id')
  @ForStaff('editor', 'search')
  @Endpoint('Removes a rule', { data: z.null() })
  async delete(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.rules.delete(id));
  }
}
