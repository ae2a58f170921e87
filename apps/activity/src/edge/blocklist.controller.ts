import { BlockedAddress, lenient, NewBlockedAddress, Saved, toResult, type Result } from '@huojia/contracts';
import { ForStaff, signedInStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Blocklist } from './blocklist';

@Controller('admin/activity/blocklist')
export class BlocklistController {
  constructor(private readonly blocklist: Blocklist) {}

  @Get()
  @ForStaff('viewer', 'sales')
  @Endpoint('The addresses and ranges that may not buy', { data: BlockedAddress.array() })
  async all(): Promise<Result<BlockedAddress[]>> {
    return toResult(await this.blocklist.all());
  }

  @Post()
  @ForStaff('editor', 'sales')
  @Endpoint('Blocks an address or a range', { data: Saved })
  async add(
    @ValidBody(NewBlockedAddress) entry: NewBlockedAddress,
    @Req() request: FastifyRequest,
  ): Promise<Result<Saved>> {
    return toResult(await this.blocklist.add(entry, signedInStaff(request).name));
  }

  @Delete(':id')
  @ForStaff('editor', 'sales')
  @Endpoint('Unblocks one', { data: z.null() })
  async remove(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.blocklist.remove(id));
  }
}
