import { createIdempotentRequests } from '@huojia/platform/idempotency';
import { createRevocations } from '@huojia/platform/revocations';
import { addBarcodeToSkuList } from './add-barcode-to-sku-list';
import { addFiltersToSkuList } from './add-filters-to-sku-list';
import { addTags } from './add-tags';
import { addVariantId } from './add-variant-id';
import { allowSeveralValues } from './allow-several-values';
import { createAdminTables } from './create-admin-tables';
import { createAllotments } from './create-allotments';
import { createBulkEdits } from './create-bulk-edits';
import { createCatalogue } from './create-catalogue';
import { createChangeFeed } from './create-change-feed';
import { createCountedOrders } from './create-counted-orders';
import { createPriceSchedules } from './create-price-schedules';
import { createWebhooks } from './create-webhooks';
import { indexSkuList } from './index-sku-list';
import { orderSaleValues } from './order-sale-values';
import { recordAppliedEdits } from './record-applied-edits';
import { recordDeletedSkus } from './record-deleted-skus';
import { recordImports } from './record-imports';
import { recordRenumberedIds } from './record-renumbered-ids';
import { recordStockChanges } from './record-stock-changes';
import { scopeApiKeys } from './scope-api-keys';
import { showProductPictures } from './show-product-pictures';
import { withdrawUnpricedSkus } from './withdraw-unpriced-skus';

export const migrations = [
  createCatalogue,
  indexSkuList,
  createRevocations,
  createAdminTables,
  scopeApiKeys,
  createAllotments,
  recordImports,
  recordStockChanges,
  withdrawUnpricedSkus,
  recordRenumberedIds,
  recordAppliedEdits,
  addBarcodeToSkuList,
  createPriceSchedules,
  addTags,
  allowSeveralValues,
  addVariantId,
  createIdempotentRequests,
  createChangeFeed,
  createWebhooks,
  orderSaleValues,
  showProductPictures,
  addFiltersToSkuList,
  recordDeletedSkus,
  createBulkEdits,
  createCountedOrders,
];
