import type { Sale } from '@huojia/contracts';
import { computed, type ComputedRef } from 'vue';
import { salePhase, type SalePhase } from './sale-phase';
import { serverNow } from './server-clock';

/**
 * The sale's current phase on the server's clock. The page must call `useServerClock`, or the clock does not tick. The
 * phase is a computed value, so a tick re-renders nothing until the phase changes.
 */
export function useSalePhase(sale: () => Sale): ComputedRef<SalePhase> {
  return computed(() => salePhase(sale(), serverNow.value ?? 0));
}
