import {
  Captcha,
  NewShopper,
  Registration,
  Rejection,
  ShopperCredentials,
  ShopperInfo,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForShoppers, ForStaff, Public, signedInShopper, tokenOf } from '@huojia/platform/auth';
import { clientOf, Endpoint, LenientBody, ValidBody } from '@huojia/platform/nest';
import { Controller, Get, Header, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Captchas } from '../access/captchas';
import { DeviceCookies } from '../access/device-cookies';
import { ShoppersService, type SignedIn } from './shoppers.service';

const signedIn = { data: z.object({ token: z.string() }) };

@Controller()
export class PassportController {
  constructor(
    private readonly shoppers: ShoppersService,
    private readonly captchas: Captchas,
    private readonly devices: DeviceCookies,
  ) {}

  @Get('api/user/passport/captcha')
  @Public()
  @Header('cache-control', 'no-store')
  @Endpoint('A captcha for one registration or sign-in within two minutes', { data: Captcha })
  async captcha(@Req() request: FastifyRequest): Promise<Result<Captcha>> {
    return toResult(await this.captchas.issue(clientOf(request)));
  }

  @Post('api/user/passport/register')
  @Public()
  @Endpoint('Creates an account, and signs in', signedIn)
  async register(
    @ValidBody(Registration) registration: Registration,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Result<SignedIn>> {
    const outcome = await this.shoppers.register(registration, clientOf(reply.request));
    if (!(outcome instanceof Rejection)) this.devices.set(reply, 'shopper', registration.phone);
    return toResult(outcome);
  }

  @Post('api/user/passport/login')
  @Public()
  @Endpoint('Signs a shopper in for 14 days', signedIn)
  async login(
    @LenientBody(ShopperCredentials) { phone, password, ...captcha }: ShopperCredentials,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Result<SignedIn>> {
    const outcome = await this.shoppers.signIn(
      { ...this.devices.sourceOf(reply.request, 'shopper', phone), captcha },
      password,
    );
    if (!(outcome instanceof Rejection)) this.devices.set(reply, 'shopper', phone);
    return toResult(outcome);
  }

  @Get('api/user/passport/auth/getUserInfo')
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint("The shopper's id and display name", { data: ShopperInfo })
  async info(@Req() request: FastifyRequest): Promise<Result<ShopperInfo>> {
    return toResult(await this.shoppers.info(signedInShopper(request)));
  }

  @Get('api/user/passport/logout')
  @Public()
  @Header('cache-control', 'no-store')
  @Endpoint('Ends this sign-in in every service. Succeeds with a dead token too', { data: z.null() })
  async logout(@Req() request: FastifyRequest): Promise<Result<null>> {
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
