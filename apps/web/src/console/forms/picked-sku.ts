import type { Sku } from '@huojia/contracts';

export type PickedSku = Pick<Sku, 'id' | 'skuName' | 'price' | 'skuDefaultImg'>;
