import {
  Captcha,
  CaptchaAnswer,
  lenient,
  PasswordChange,
  Rejection,
  Saved,
  toResult,
  typedPassword,
  type Result,
} from '@huojia/contracts';
import {
  ForStaff,
  Public,
  signedInStaff,
  STAFF_TOKEN_SECONDS,
  tokenOf,
  UPLOAD_COOKIE,
} from '@huojia/platform/auth';
import { clientOf, Endpoint, LenientBody, ValidBody } from '@huojia/platform/nest';
import { Controller, Get, Header, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Captchas } from '../access/captchas';
import { DeviceCookies } from '../access/device-cookies';
import { setCookie } from '../access/set-cookie';
import { StaffProfile, toProfile } from './staff-profile';
import { StaffService } from './staff.service';

/** Where the gateway mounts /admin for the Vue 3 admin, which expects the bare token. */
const VUE3_PREFIX = '/api';

const Credentials = CaptchaAnswer.extend({ username: lenient.text(100), password: typedPassword });
type Credentials = z.infer<typeof Credentials>;

@Controller('admin/acl/index')
export class StaffController {
  constructor(
    private readonly staff: StaffService,
    private readonly captchas: Captchas,
    private readonly devices: DeviceCookies,
  ) {}

  @Get('captcha')
  @Public()
  @Header('cache-control', 'no-store')
  @Endpoint('A captcha for one sign-in within two minutes', { data: Captcha })
  async captcha(@Req() request: FastifyRequest): Promise<Result<Captcha>> {
    return toResult(await this.captchas.issue(clientOf(request)));
  }

  @Post('login')
  @Public()
  @Endpoint('Signs a member of staff in, and sets the cookie that uploads take', {
    data: z.object({ token: z.string() }),
  })
  async login(
    @LenientBody(Credentials) { username, password, ...captcha }: Credentials,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Result<string | { token: string }>> {
    const { request } = reply;
    const source = { ...this.devices.sourceOf(request, 'staff', username), captcha };
    const tokens = await this.staff.signIn(source, password);
    if (tokens instanceof Rejection) return toResult<string>(tokens);
    setCookie(reply, UPLOAD_COOKIE, tokens.upload, STAFF_TOKEN_SECONDS);
    this.devices.set(reply, 'staff', username);
    return toResult(
      request.headers['x-forwarded-prefix'] === VUE3_PREFIX ? tokens.staff : { token: tokens.staff },
    );
  }

  @Get('info')
  @ForStaff('viewer')
  @Endpoint('Who is signed in, and what the admin may show them', { data: StaffProfile })
  info(@Req() request: FastifyRequest): Result<StaffProfile> {
    return toResult(toProfile(signedInStaff(request)));
  }

  @Post('logout')
  @Public()
  @Endpoint('Ends this sign-in in every service. Succeeds with a dead token too', { data: z.null() })
  async logout(@Res({ passthrough: true }) reply: FastifyReply): Promise<Result<null>> {
    setCookie(reply, UPLOAD_COOKIE, '', 0);
    await this.staff.signOut(tokenOf(reply.request) ?? '');
    return toResult(null);
  }

  @Post('password')
  @ForStaff('viewer')
  @Endpoint("Changes one's own password, and ends one's sign-ins", { data: Saved })
  async changePassword(
    @ValidBody(PasswordChange) change: PasswordChange,
    @Req() request: FastifyRequest,
  ): Promise<Result<Saved>> {
    const source = this.devices.sourceOf(request, 'staff', signedInStaff(request).name);
    return toResult(await this.staff.changePassword(source, change));
  }
}
