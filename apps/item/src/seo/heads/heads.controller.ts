import { Public } from '@huojia/platform/auth';
import { SETTINGS } from '@huojia/platform/runtime';
import { Controller, Get, Headers, HttpStatus, Inject, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Settings } from '../../settings';
import { parseStorefrontPaths, STOREFRONT_PATHS_HEADER } from '../formats/storefront-paths';
import { HeadsService } from './heads.service';
import { parsePageAddress } from './parse-page-address';
import { renderHead } from './render-head';

/** Only the gateway has the storefront's page, so it fills in the parts around the head. */
const include = (part: string): string => `<!--# include virtual="/page-parts/${part}.html" -->`;

/** Only the gateway calls this, and it sets every header: see tools/gateway/page-heads.conf. */
@Controller('seo')
@ApiExcludeController()
export class HeadsController {
  constructor(
    private readonly heads: HeadsService,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Get('head')
  @Public()
  async getHead(
    @Headers() headers: Partial<Record<string, string>>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const shop = {
      name: this.settings.SHOP_NAME,
      currency: this.settings.SHOP_CURRENCY,
      origin: headers['x-shop-origin'] ?? '',
      ...parseStorefrontPaths(headers[STOREFRONT_PATHS_HEADER]),
    };
    const address = parsePageAddress(headers['x-original-uri'] ?? '/', shop.searchPath);
    const head = address && (await this.heads.find(shop, address));
    if (head)
      void reply
        .type('text/html; charset=utf-8')
        .send(include('start') + renderHead(shop, head) + include('end'));
    else void reply.status(HttpStatus.GONE).send();
  }
}
