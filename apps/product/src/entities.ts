import { IdempotentRequestEntity } from '@huojia/platform/idempotency';
import { RevocationEntity } from '@huojia/platform/revocations';
import { ApiKeyEntity } from './access/api-key.entity';
import { AllotmentEntity } from './catalogue/allotments/allotment.entity';
import { AttributeValueEntity } from './catalogue/attributes/attribute-value.entity';
import { AttributeEntity } from './catalogue/attributes/attribute.entity';
import { BrandEntity } from './catalogue/brands/brand.entity';
import { BulkEditItemEntity } from './catalogue/bulk-edits/bulk-edit-item.entity';
import { BulkEditEntity } from './catalogue/bulk-edits/bulk-edit.entity';
import { Category1Entity } from './catalogue/categories/category1.entity';
import { Category2Entity } from './catalogue/categories/category2.entity';
import { Category3Entity } from './catalogue/categories/category3.entity';
import { DeletedSkuEntity } from './catalogue/history/deleted-sku.entity';
import { SkuChangeEntity } from './catalogue/history/sku-change.entity';
import { PriceScheduleEntity } from './catalogue/prices/price-schedule.entity';
import { ScheduledPriceEntity } from './catalogue/prices/scheduled-price.entity';
import { FormerNameEntity } from './catalogue/renames/former-name.entity';
import { MergedIdEntity } from './catalogue/renames/merged-id.entity';
import { CountedOrderEntity } from './catalogue/sale-counts/counted-order.entity';
import { SkuAttributeValueEntity } from './catalogue/skus/sku-attribute-value.entity';
import { SkuImageEntity } from './catalogue/skus/sku-image.entity';
import { SkuSaleValueEntity } from './catalogue/skus/sku-sale-value.entity';
import { SkuEntity } from './catalogue/skus/sku.entity';
import { BaseSaleAttributeEntity } from './catalogue/spus/base-sale-attribute.entity';
import { SaleAttributeEntity } from './catalogue/spus/sale-attribute.entity';
import { SaleValueEntity } from './catalogue/spus/sale-value.entity';
import { SpuImageEntity } from './catalogue/spus/spu-image.entity';
import { SpuPosterEntity } from './catalogue/spus/spu-poster.entity';
import { SpuEntity } from './catalogue/spus/spu.entity';
import { CaptureStateEntity } from './changes/capture/capture-state.entity';
import { FeedEntryEntity } from './change-feed/feed-entry.entity';
import { FeedHeadEntity } from './change-feed/feed-head.entity';
import { FanOutJobEntity } from './changes/publishing/fan-out-job.entity';
import { FeedOutboxEntity } from './changes/publishing/feed-outbox.entity';
import { OutboxEventEntity } from './changes/publishing/outbox-event.entity';
import { WriteLockEntity } from './database/write-lock.entity';
import { RenumberedIdEntity } from './ids/renumbered-id.entity';
import { BaselineEntity } from './transfer/gmall/baseline.entity';
import { IdRangeEntity } from './transfer/gmall/id-range.entity';
import { ShopIdentityEntity } from './transfer/goods/shop-identity.entity';
import { AppliedEditEntity } from './transfer/import/edited-exports/applied-edit.entity';
import { ImportRunEntity } from './transfer/journal/import-run.entity';
import { JournalPartEntity } from './transfer/journal/journal-part.entity';
import { UploadEntity } from './uploads/upload.entity';
import { DeliveryEntity } from './webhooks/delivery.entity';
import { WebhookEntity } from './webhooks/webhook.entity';

/** Every table of product's database. A test checks that they agree with the migrations. */
export const entities = [
  AllotmentEntity,
  ApiKeyEntity,
  AppliedEditEntity,
  AttributeEntity,
  AttributeValueEntity,
  BaseSaleAttributeEntity,
  BaselineEntity,
  BrandEntity,
  BulkEditEntity,
  BulkEditItemEntity,
  CaptureStateEntity,
  Category1Entity,
  Category2Entity,
  Category3Entity,
  CountedOrderEntity,
  DeletedSkuEntity,
  DeliveryEntity,
  FanOutJobEntity,
  FeedEntryEntity,
  FeedHeadEntity,
  FeedOutboxEntity,
  FormerNameEntity,
  IdempotentRequestEntity,
  IdRangeEntity,
  ImportRunEntity,
  JournalPartEntity,
  MergedIdEntity,
  OutboxEventEntity,
  PriceScheduleEntity,
  RenumberedIdEntity,
  RevocationEntity,
  SaleAttributeEntity,
  SaleValueEntity,
  ScheduledPriceEntity,
  ShopIdentityEntity,
  SkuAttributeValueEntity,
  SkuChangeEntity,
  SkuEntity,
  SkuImageEntity,
  SkuSaleValueEntity,
  SpuEntity,
  SpuImageEntity,
  SpuPosterEntity,
  UploadEntity,
  WebhookEntity,
  WriteLockEntity,
];
