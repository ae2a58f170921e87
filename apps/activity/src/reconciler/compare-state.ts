/** Compares a sale's row in MySQL with its reservation state in Redis. */
import type { ReservationState } from '../reservations/reservation-store';
import type { SaleEntity } from '../sales/sale.entity';

export function needsRebuild(sale: SaleEntity, state: ReservationState): boolean {
  return !state.isUsable || state.epoch !== sale.epoch;
}

/** Ignores the remaining units, which are expected to differ while orders are queued. */
export function isUpToDate(sale: SaleEntity, state: ReservationState): boolean {
  return (
    !needsRebuild(sale, state) &&
    state.endTime === sale.endTime.getTime() &&
    state.isWithdrawn === sale.isWithdrawn
  );
}
