import {
  GmallClaim,
  GmallPage,
  GmallPageOutcome,
  GmallRemoval,
  GmallRemovalOutcome,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Post } from '@nestjs/common';
import { z } from 'zod';
import { LONG_REQUEST_MS } from '../../settings';
import { GmallService } from './gmall.service';

/** The steps of `huojia import --gmall`. Each is idempotent. */
@Controller('admin/product/import/gmall')
export class GmallController {
  constructor(private readonly gmall: GmallService) {}

  @Post('claim')
  @ForStaff('admin')
  @Endpoint("Reserves ranges of ids for a gmall database's rows", { data: z.null() })
  async claim(@ValidBody(GmallClaim) claim: GmallClaim): Promise<Result<null>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.gmall.claim(claim)));
  }

  @Post('page')
  @ForStaff('admin')
  @Endpoint('Creates or updates rows of one table with their children, and names those that are gone', {
    data: GmallPageOutcome,
  })
  async importPage(@ValidBody(GmallPage) page: GmallPage): Promise<Result<GmallPageOutcome>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.gmall.importPage(page)));
  }

  @Post('remove')
  @ForStaff('admin')
  @Endpoint('Deletes imported rows, unless they were edited here or are in use', {
    data: GmallRemovalOutcome,
  })
  async remove(@ValidBody(GmallRemoval) removal: GmallRemoval): Promise<Result<GmallRemovalOutcome>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.gmall.remove(removal)));
  }
}
