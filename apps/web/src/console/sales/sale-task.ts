import type { Sale } from '@huojia/model';

export type SaleTask = { kind: 'edit'; sale?: Sale } | { kind: 'stop'; sale: Sale };
