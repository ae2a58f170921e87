import { ORDERS_BODY_MEGABYTES } from '@huojia/contracts';
import { ProductClientModule } from '@huojia/platform/clients';
import { raiseBodyLimit } from '@huojia/platform/nest';
import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { BoughtTogetherModule } from '../bought-together/bought-together.module';
import { EventsModule } from '../events/events.module';
import { ORDERS_PATH, CheckoutOrdersController } from './orders.controller';
import { OrdersService } from './orders.service';

/** Takes the orders that the shop's checkout reports. */
@Module({
  imports: [BoughtTogetherModule, EventsModule, ProductClientModule],
  controllers: [CheckoutOrdersController],
  providers: [OrdersService],
})
export class OrdersModule implements NestModule {
  constructor(private readonly adapterHost: HttpAdapterHost) {}

  configure(): void {
    raiseBodyLimit(this.adapterHost, ORDERS_PATH, ORDERS_BODY_MEGABYTES);
  }
}
