import { QueueAdminModule } from '@huojia/platform/messaging';
import { Module } from '@nestjs/common';
import { OrdersModule } from '../orders/orders.module';
import { ReservationsModule } from '../reservations/reservations.module';
import { SalesModule } from '../sales/sales.module';
import { DriftDetector } from './drift-detector';
import { ReservationReconciler } from './reservation-reconciler';
import { ReservationSyncService } from './reservation-sync.service';

/** Keeps each sale's reservation state in Redis consistent with MySQL, which is the source of truth. */
@Module({
  imports: [OrdersModule, QueueAdminModule, ReservationsModule, SalesModule],
  providers: [DriftDetector, ReservationReconciler, ReservationSyncService],
  exports: [ReservationReconciler, ReservationSyncService],
})
export class ReconcilerModule {}
