import { ProductClientModule } from '@huojia/platform/clients';
import { IdempotencyModule } from '@huojia/platform/idempotency';
import { Module } from '@nestjs/common';
import { AllotmentsModule } from '../allotments/allotments.module';
import { OrdersModule } from '../orders/orders.module';
import { ReconcilerModule } from '../reconciler/reconciler.module';
import { SalesModule } from '../sales/sales.module';
import { SaleAdminController } from './sale-admin.controller';
import { SaleAdminService } from './sale-admin.service';

/** The routes by which staff manage sales. */
@Module({
  imports: [
    AllotmentsModule,
    IdempotencyModule,
    OrdersModule,
    ProductClientModule,
    ReconcilerModule,
    SalesModule,
  ],
  controllers: [SaleAdminController],
  providers: [SaleAdminService],
})
export class SaleAdminModule {}
