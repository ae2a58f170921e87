import { createRevocations } from '@huojia/revocations';
import { createAdminTables } from './create-admin-tables';
import { createCatalogue } from './create-catalogue';
import { indexSkuList } from './index-sku-list';
import { scopeApiKeys } from './scope-api-keys';

export const migrations = [createCatalogue, indexSkuList, createRevocations, createAdminTables, scopeApiKeys];
