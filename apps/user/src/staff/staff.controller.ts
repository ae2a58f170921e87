import { lenient, Refusal, toResult, type Result } from '@huojia/model';
import { Endpoint, signedInStaff, ValidBody } from '@huojia/service';
import { Controller, Get, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { StaffProfile, toProfile } from './staff-profile';
import { StaffService } from './staff.service';

/** Where the gateway mounts /admin for the Vue 3 admin, which expects the bare token. */
const VUE3_PREFIX = '/api';

const Credentials = z.object({
  username: lenient.text(100),
  password: z.string('is required').min(1, 'is required').max(1000, 'must have at most 1000 characters'),
});
type Credentials = z.infer<typeof Credentials>;

@Controller('admin/acl/index')
export class StaffController {
  constructor(private readonly staff: StaffService) {}

  @Post('login')
  @Endpoint('Signs a member of staff in', { data: z.object({ token: z.string() }) })
  async login(
    @ValidBody(Credentials) { username, password }: Credentials,
    @Req() request: FastifyRequest,
  ): Promise<Result<string | { token: string }>> {
    const token = await this.staff.signIn({ username, address: request.ip }, password);
    const bare = token instanceof Refusal || request.headers['x-forwarded-prefix'] === VUE3_PREFIX;
    return toResult<string | { token: string }>(bare ? token : { token });
  }

  @Get('info')
  @Endpoint('Who is signed in, and what the admin may show them', { data: StaffProfile })
  info(@Req() request: FastifyRequest): Result<StaffProfile> {
    return toResult(toProfile(signedInStaff(request)));
  }

  @Post('logout')
  @Endpoint('Always succeeds. The client drops its token, which stays valid until it expires', {
    data: z.null(),
  })
  logout(): Result<null> {
    return toResult(null);
  }
}
