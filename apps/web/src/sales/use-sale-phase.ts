import type { Sale } from '@huojia/contracts';
import { computed, type ComputedRef } from 'vue';
import { salePhase, type SalePhase } from './sale-phase';
import { serverNow } from './server-clock';

/**
 * The sale's current phase on the server's clock. It is computed, so a clock tick re-renders nothing until the phase
 * changes.
 */
export function useSalePhase(sale: () => Sale): ComputedRef<SalePhase> {
  return computed(() => salePhase(sale(), serverNow.value ?? 0));
}
