import type { Sku } from '@huojia/model';

export type PickedSku = Pick<Sku, 'id' | 'skuName' | 'price' | 'skuDefaultImg'>;
