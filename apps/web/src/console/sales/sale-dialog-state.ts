import type { Sale } from '@huojia/contracts';

export type SaleDialogState = { kind: 'edit'; sale?: Sale } | { kind: 'stop'; sale: Sale };
