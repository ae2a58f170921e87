import { AuthModule } from '@huojia/platform/auth';
import { MessagingModule } from '@huojia/platform/messaging';
import { DatabaseModule } from '@huojia/platform/mysql';
import { ServiceModule } from '@huojia/platform/nest';
import { Module, type DynamicModule } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { CatalogueModule } from './catalogue/catalogue.module';
import { CaptureModule } from './changes/capture/capture.module';
import { ChangeFeedModule } from './change-feed/change-feed.module';
import { entities } from './entities';
import { SafeIdsModule } from './ids/safe-ids.module';
import { ListingsModule } from './listings/listings.module';
import { migrations } from './migrations';
import { ProductEditorModule } from './product-editor/product-editor.module';
import type { Settings } from './settings';
import { TransferModule } from './transfer/transfer.module';
import { UploadsModule } from './uploads/uploads.module';
import { WebhooksModule } from './webhooks/webhooks.module';

/** The service that owns the catalogue, and publishes an event for every change to it. It calls no other service. */
@Module({
  imports: [
    AccessModule,
    CaptureModule,
    CatalogueModule,
    ChangeFeedModule,
    ListingsModule,
    ProductEditorModule,
    SafeIdsModule,
    TransferModule,
    UploadsModule,
    WebhooksModule,
  ],
})
export class ProductModule {
  static forRoot(settings: Settings): DynamicModule {
    return {
      module: ProductModule,
      imports: [
        ServiceModule.forRoot({ name: 'product', settings, essentialDependencies: ['mysql'] }),
        AuthModule.forRoot({ imports: [AccessModule] }),
        MessagingModule.forRoot(settings.AMQP_URL),
        DatabaseModule.forRoot({ url: settings.PRODUCT_MYSQL_URL, entities, migrations }),
      ],
    };
  }
}
