import { BlockedAddress, lenient, NewBlockedAddress, Saved, toResult, type Result } from '@huojia/contracts';
import { CurrentStaff, ForStaff, type Staff } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { BlocklistService } from './blocklist.service';

@Controller('admin/activity/blocklist')
export class BlocklistController {
  constructor(private readonly blocklist: BlocklistService) {}

  @Get()
  @ForStaff('viewer', 'sales')
  @Endpoint('Lists the addresses and ranges that may not buy', { data: BlockedAddress.array() })
  async list(): Promise<Result<BlockedAddress[]>> {
    return toResult(await this.blocklist.list());
  }

  @Post()
  @ForStaff('editor', 'sales')
  @TakesIdempotencyKey()
  @Endpoint('Blocks an address or a range', { data: Saved })
  async create(
    @ValidBody(NewBlockedAddress) entry: NewBlockedAddress,
    @CurrentStaff() staff: Staff,
  ): Promise<Result<Saved>> {
    return toResult(await this.blocklist.create(entry, staff.name));
  }

  @Delete(':id')
  @ForStaff('editor', 'sales')
  @Endpoint('Unblocks an address or a range', { data: z.null() })
  async delete(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.blocklist.delete(id));
  }
}
