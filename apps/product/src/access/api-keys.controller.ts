import { ApiKey, lenient, NewApiKey, Saved, toResult, type Result } from '@huojia/contracts';
import { CurrentStaff, ForStaff, type Staff } from '@huojia/platform/auth';
import { Endpoint, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { ApiKeysService } from './api-keys.service';

@Controller('admin/product/apiKeys')
export class ApiKeysController {
  constructor(private readonly keys: ApiKeysService) {}

  @Get()
  @ForStaff('admin')
  @Endpoint('Every API key, without its secret', { data: ApiKey.array() })
  async list(): Promise<Result<ApiKey[]>> {
    return toResult(await this.keys.list());
  }

  @Post()
  @ForStaff('admin')
  @Endpoint('Creates an API key, which is shown only in this response', {
    data: Saved.extend({ key: z.string() }),
  })
  async create(
    @ValidBody(NewApiKey) key: NewApiKey,
    @CurrentStaff() staff: Staff,
  ): Promise<Result<{ id: number; key: string }>> {
    return toResult(await this.keys.create(key, staff));
  }

  @Delete(':id')
  @ForStaff('admin')
  @Endpoint('Revokes an API key', { data: z.null() })
  async revoke(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.keys.revoke(id));
  }
}
