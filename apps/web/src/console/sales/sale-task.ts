import type { Sale } from '@huojia/contracts';

export type SaleTask = { kind: 'edit'; sale?: Sale } | { kind: 'stop'; sale: Sale };
