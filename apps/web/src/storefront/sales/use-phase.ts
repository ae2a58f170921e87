import type { Sale } from '@huojia/contracts';
import { computed, type ComputedRef } from 'vue';
import { phaseOf, type Phase } from '../../sales/phase';
import { serverNow } from '../../sales/server-clock';

/** Computed, so that a tick of the clock redraws nothing until the phase changes. */
export function usePhase(sale: () => Sale): ComputedRef<Phase> {
  return computed(() => phaseOf(sale(), serverNow.value ?? 0));
}
