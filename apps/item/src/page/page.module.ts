import { ProductClientModule } from '@huojia/platform/clients';
import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { PageCacheModule } from '../page-cache/page-cache.module';
import { ViewsModule } from '../views/views.module';
import { installFastPath } from './fast-path';
import { PageController } from './page.controller';
import { PageService } from './page.service';

@Module({
  imports: [PageCacheModule, ProductClientModule, ViewsModule],
  controllers: [PageController],
  providers: [PageService],
  exports: [PageService],
})
export class PageModule implements NestModule {
  constructor(
    private readonly adapterHost: HttpAdapterHost,
    private readonly pages: PageService,
  ) {}

  /** Nest calls this once the HTTP adapter exists, and before it registers the routes. */
  configure(): void {
    installFastPath(this.adapterHost.httpAdapter.getInstance<FastifyInstance>(), this.pages);
  }
}
