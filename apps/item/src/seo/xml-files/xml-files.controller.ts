import { lenient } from '@huojia/contracts';
import { Public } from '@huojia/platform/auth';
import { ValidParam } from '@huojia/platform/nest';
import { Controller, Get, Headers, NotFoundException, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { parseStorefrontPaths, STOREFRONT_PATHS_HEADER } from '../formats/storefront-paths';
import { XmlFilesService, type XmlFile } from './xml-files.service';

function send(reply: FastifyReply, { content, cachedSeconds }: XmlFile): void {
  void reply.type('application/xml; charset=utf-8').header('x-accel-expires', cachedSeconds).send(content);
}

/** Only the gateway calls these, and it caches them: see tools/gateway/generated-xml.conf. */
@Controller('seo')
@ApiExcludeController()
export class XmlFilesController {
  constructor(private readonly files: XmlFilesService) {}

  @Get('sitemap.xml')
  @Public()
  async getSitemapIndex(
    @Headers(STOREFRONT_PATHS_HEADER) paths: string | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    send(reply, await this.files.sitemapIndex(parseStorefrontPaths(paths)));
  }

  @Get('sitemap-pages.xml')
  @Public()
  async getPagesSitemap(
    @Headers(STOREFRONT_PATHS_HEADER) paths: string | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    send(reply, await this.files.pagesSitemap(parseStorefrontPaths(paths)));
  }

  @Get('sitemap-items-:number.xml')
  @Public()
  async getItemsSitemap(
    @ValidParam('number', lenient.id) number: number,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const file = await this.files.itemsSitemap(number);
    if (!file) throw new NotFoundException();
    send(reply, file);
  }

  @Get('merchant-feed.xml')
  @Public()
  async getMerchantFeed(@Res() reply: FastifyReply): Promise<void> {
    send(reply, await this.files.merchantFeed());
  }
}
