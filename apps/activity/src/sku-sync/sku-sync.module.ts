import { ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { ReconcilerModule } from '../reconciler/reconciler.module';
import { SalesModule } from '../sales/sales.module';
import { SkuOffersService } from './sku-offers.service';
import { SkuSyncWorker } from './sku-sync.worker';

/** Makes sales follow the changes to their SKUs in the catalogue. */
@Module({
  imports: [ProductClientModule, ReconcilerModule, SalesModule],
  providers: [SkuOffersService, SkuSyncWorker],
  exports: [SkuOffersService],
})
export class SkuSyncModule {}
