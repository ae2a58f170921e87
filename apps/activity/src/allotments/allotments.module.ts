import { ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { SalesModule } from '../sales/sales.module';
import { AllotmentReconciler } from './allotment-reconciler';
import { SoldCountReporter } from './sold-count-reporter';

/** Keeps allotments up to date. An allotment is the part of a SKU's stock that the product service holds for a sale. */
@Module({
  imports: [ProductClientModule, SalesModule],
  providers: [AllotmentReconciler, SoldCountReporter],
  exports: [AllotmentReconciler, SoldCountReporter],
})
export class AllotmentsModule {}
