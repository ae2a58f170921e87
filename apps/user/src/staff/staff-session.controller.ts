import {
  Captcha,
  CaptchaAnswer,
  existingPassword,
  lenient,
  PasswordChange,
  Rejection,
  Saved,
  toResult,
  type Result,
} from '@huojia/contracts';
import {
  CurrentStaff,
  ForStaff,
  Public,
  STAFF_TOKEN_SECONDS,
  tokenOf,
  UPLOAD_COOKIE,
  type Staff,
} from '@huojia/platform/auth';
import { clientOf, Endpoint, LenientBody, ValidBody } from '@huojia/platform/nest';
import { Controller, Get, Header, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { CaptchasService } from '../captchas/captchas.service';
import { DeviceCookies } from '../sign-in/device-cookies';
import { setCookie } from '../sign-in/set-cookie';
import { StaffProfile, toProfile } from './staff-profile';
import { StaffSessionService } from './staff-session.service';

/** The gateway mounts /admin under this prefix for gmall's Vue 3 admin, which expects the token as a bare string. */
const VUE3_PREFIX = '/api';

const SignInRequest = CaptchaAnswer.extend({ username: lenient.text(100), password: existingPassword }).meta({
  id: 'StaffCredentials',
});
type SignInRequest = z.infer<typeof SignInRequest>;

/** Serves the staff's sign-in, under the paths that gmall's admin front ends call. */
@Controller('admin/acl/index')
export class StaffSessionController {
  constructor(
    private readonly sessions: StaffSessionService,
    private readonly captchas: CaptchasService,
    private readonly deviceCookies: DeviceCookies,
  ) {}

  @Get('captcha')
  @Public()
  @Header('cache-control', 'no-store')
  @Endpoint('Issues a captcha for one sign-in within two minutes', { data: Captcha })
  async issueCaptcha(@Req() request: FastifyRequest): Promise<Result<Captcha>> {
    return toResult(await this.captchas.issue(clientOf(request)));
  }

  @Post('login')
  @Public()
  @Endpoint('Signs a member of staff in, and sets the cookie that authorises uploads', {
    data: z.object({ token: z.string() }),
  })
  async signIn(
    @LenientBody(SignInRequest) { username, password, ...captcha }: SignInRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Result<string | { token: string }>> {
    const { request } = reply;
    const attempt = { ...this.deviceCookies.readAttempt(request, 'staff', username), captcha };
    const tokens = await this.sessions.signIn(attempt, password);
    if (tokens instanceof Rejection) return toResult<string>(tokens);
    setCookie(reply, UPLOAD_COOKIE, tokens.upload, STAFF_TOKEN_SECONDS);
    this.deviceCookies.set(reply, 'staff', username);
    const isVue3Admin = request.headers['x-forwarded-prefix'] === VUE3_PREFIX;
    return toResult(isVue3Admin ? tokens.staff : { token: tokens.staff });
  }

  @Get('info')
  @ForStaff('viewer')
  @Endpoint('Returns who is signed in, and which pages and buttons they may see', { data: StaffProfile })
  getProfile(@CurrentStaff() staff: Staff): Result<StaffProfile> {
    return toResult(toProfile(staff));
  }

  @Post('logout')
  @Public('staff')
  @Endpoint('Revokes the token in every service. Also succeeds with an invalid token', { data: z.null() })
  async signOut(@Res({ passthrough: true }) reply: FastifyReply): Promise<Result<null>> {
    setCookie(reply, UPLOAD_COOKIE, '', 0);
    await this.sessions.signOut(tokenOf(reply.request) ?? '');
    return toResult(null);
  }

  @Post('password')
  @ForStaff('viewer')
  @Endpoint("Changes the caller's password, and revokes their tokens", { data: Saved })
  async changePassword(
    @ValidBody(PasswordChange) change: PasswordChange,
    @CurrentStaff() staff: Staff,
    @Req() request: FastifyRequest,
  ): Promise<Result<Saved>> {
    const attempt = this.deviceCookies.readAttempt(request, 'staff', staff.name);
    return toResult(await this.sessions.changePassword(attempt, change));
  }
}
