import {
  Captcha,
  NewShopper,
  ProfileUpdate,
  Registration,
  Rejection,
  ShopperCredentials,
  ShopperInfo,
  ShopperPasswordChange,
  ShopperProfile,
  toResult,
  type Result,
} from '@huojia/contracts';
import { CurrentShopper, ForShoppers, ForStaff, Public, tokenOf, type Shopper } from '@huojia/platform/auth';
import { clientOf, Endpoint, LenientBody, ValidBody } from '@huojia/platform/nest';
import { Controller, Get, Header, Post, Put, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { CaptchasService } from '../captchas/captchas.service';
import { DeviceCookies } from '../sign-in/device-cookies';
import { ProfileService } from './profile.service';
import { ShoppersService } from './shoppers.service';

const SignedIn = z.object({ token: z.string() });
type SignedIn = z.infer<typeof SignedIn>;

/** Serves shoppers' registration and sign-in, under the `passport` paths that gmall storefronts call. */
@Controller()
export class ShoppersController {
  constructor(
    private readonly shoppers: ShoppersService,
    private readonly profiles: ProfileService,
    private readonly captchas: CaptchasService,
    private readonly deviceCookies: DeviceCookies,
  ) {}

  @Get('api/user/passport/captcha')
  @Public()
  @Header('cache-control', 'no-store')
  @Endpoint('Issues a captcha for one registration or sign-in within two minutes', { data: Captcha })
  async issueCaptcha(@Req() request: FastifyRequest): Promise<Result<Captcha>> {
    return toResult(await this.captchas.issue(clientOf(request)));
  }

  @Post('api/user/passport/register')
  @Public()
  @Endpoint("Creates a shopper's account, and signs in", { data: SignedIn })
  async register(
    @ValidBody(Registration) registration: Registration,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Result<SignedIn>> {
    const outcome = await this.shoppers.register(registration, clientOf(reply.request));
    if (!(outcome instanceof Rejection)) this.deviceCookies.set(reply, 'shopper', registration.phone);
    return toResult(outcome);
  }

  @Post('api/user/passport/login')
  @Public()
  @Endpoint('Signs a shopper in for 14 days', { data: SignedIn })
  async signIn(
    @LenientBody(ShopperCredentials) { phone, password, ...captcha }: ShopperCredentials,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Result<SignedIn>> {
    const attempt = { ...this.deviceCookies.readAttempt(reply.request, 'shopper', phone), captcha };
    const outcome = await this.shoppers.signIn(attempt, password);
    if (!(outcome instanceof Rejection)) this.deviceCookies.set(reply, 'shopper', phone);
    return toResult(outcome);
  }

  @Get('api/user/passport/auth/getUserInfo')
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint("Returns the shopper's id and display name", { data: ShopperInfo })
  async getInfo(@CurrentShopper() shopper: Shopper): Promise<Result<ShopperInfo>> {
    return toResult(await this.profiles.getInfo(shopper));
  }

  @Get('api/user/auth/profile')
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint('Like getUserInfo, at a path that stays ours under LEGACY_SIGN_IN', { data: ShopperProfile })
  async getProfile(@CurrentShopper() shopper: Shopper): Promise<Result<ShopperProfile>> {
    return toResult(await this.profiles.getProfile(shopper));
  }

  @Put('api/user/auth/profile')
  @ForShoppers()
  @Endpoint("Changes the shopper's display name, on their earlier posts too", { data: ShopperProfile })
  async updateProfile(
    @ValidBody(ProfileUpdate) { nickName }: ProfileUpdate,
    @CurrentShopper() shopper: Shopper,
  ): Promise<Result<ShopperProfile>> {
    return toResult(await this.profiles.rename(shopper, nickName));
  }

  @Post('api/user/auth/password')
  @ForShoppers()
  @Endpoint("Changes the shopper's password, revokes all their tokens, and returns a new one", {
    data: SignedIn,
  })
  async changePassword(
    @ValidBody(ShopperPasswordChange) change: ShopperPasswordChange,
    @CurrentShopper() shopper: Shopper,
    @Req() request: FastifyRequest,
  ): Promise<Result<SignedIn>> {
    return toResult(
      await this.profiles.changePassword(shopper, change, (phone) =>
        this.deviceCookies.readAttempt(request, 'shopper', phone),
      ),
    );
  }

  @Get('api/user/passport/logout')
  @Public('shopper')
  @Header('cache-control', 'no-store')
  @Endpoint('Revokes the token in every service. Also succeeds with an invalid token', { data: z.null() })
  async signOut(@Req() request: FastifyRequest): Promise<Result<null>> {
    await this.shoppers.signOut(tokenOf(request) ?? '');
    return toResult(null);
  }

  @Post('admin/user/shoppers')
  @ForStaff('admin')
  @Endpoint("Creates a shopper's account, with no captcha", { data: z.object({ id: z.string() }) })
  async create(@ValidBody(NewShopper) shopper: NewShopper): Promise<Result<{ id: string }>> {
    return toResult(await this.shoppers.create(shopper));
  }
}
