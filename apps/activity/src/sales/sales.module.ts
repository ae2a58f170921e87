import { Module } from '@nestjs/common';
import { SaleCache } from './sale-cache';
import { SalesController } from './sales.controller';
import { SalesRepository } from './sales.repository';

/** Stores sales, and shows them to shoppers. Staff change them through `SaleAdminModule`. */
@Module({
  controllers: [SalesController],
  providers: [SaleCache, SalesRepository],
  exports: [SaleCache, SalesRepository],
})
export class SalesModule {}
