import { ApiKey, lenient, NewApiKey, Saved, toResult, type Result } from '@huojia/contracts';
import { ForStaff, signedInStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ApiKeys } from './api-keys';

@Controller('admin/product/apiKeys')
export class ApiKeysController {
  constructor(private readonly keys: ApiKeys) {}

  @Get()
  @ForStaff('admin')
  @Endpoint('Every API key, without its secret', { data: ApiKey.array() })
  async all(): Promise<Result<ApiKey[]>> {
    return toResult(await this.keys.all());
  }

  @Post()
  @ForStaff('admin')
  @Endpoint('Creates an API key, which is shown only in this answer', {
    data: Saved.extend({ key: z.string() }),
  })
  async create(
    @ValidBody(NewApiKey) key: NewApiKey,
    @Req() request: FastifyRequest,
  ): Promise<Result<{ id: number; key: string }>> {
    return toResult(await this.keys.create(key, signedInStaff(request)));
  }

  @Delete(':id')
  @ForStaff('admin')
  @Endpoint('Revokes an API key', { data: z.null() })
  async revoke(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.keys.revoke(id));
  }
}
