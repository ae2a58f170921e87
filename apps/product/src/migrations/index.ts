import { createCatalogue } from './create-catalogue';
import { indexSkuList } from './index-sku-list';

export const migrations = [createCatalogue, indexSkuList];
