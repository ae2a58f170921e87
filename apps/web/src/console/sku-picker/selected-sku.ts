import type { Sku } from '@huojia/contracts';

export type SelectedSku = Pick<Sku, 'id' | 'skuName' | 'price' | 'skuDefaultImg'> &
  Partial<Pick<Sku, 'skuCode' | 'skuSaleAttrValueList'>>;
