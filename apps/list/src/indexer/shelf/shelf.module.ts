import { ProductClientModule } from '@huojia/platform/clients';
import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { IncomingMessage, Server } from 'node:http';
import { JobsModule } from '../jobs/jobs.module';
import { WriteModule } from '../write/write.module';
import { ShelfController } from './shelf.controller';
import { ShelfService } from './shelf.service';
import { ShopperLoad } from './shopper-load';

@Module({
  imports: [ProductClientModule, WriteModule, JobsModule],
  controllers: [ShelfController],
  providers: [ShelfService, ShopperLoad],
  exports: [ShelfService],
})
export class ShelfModule implements NestModule {
  constructor(
    private readonly adapterHost: HttpAdapterHost,
    private readonly shoppers: ShopperLoad,
  ) {}

  /** The server's own event also shows the requests that a hook answers before any other runs. */
  configure(): void {
    const server = this.adapterHost.httpAdapter.getHttpServer() as Server;
    server.on('request', ({ url }: IncomingMessage) => this.shoppers.recordRequest(url));
  }
}
