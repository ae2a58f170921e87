import { AuthModule } from '@huojia/platform/auth';
import { ProductCredentialsModule } from '@huojia/platform/clients';
import { LocksModule } from '@huojia/platform/lock';
import { MessagingModule } from '@huojia/platform/messaging';
import { ServiceModule } from '@huojia/platform/nest';
import { RedisModule } from '@huojia/platform/redis';
import { Module, type DynamicModule } from '@nestjs/common';
import { CategoriesModule } from './categories/categories.module';
import { PageModule } from './page/page.module';
import { XmlFilesModule } from './seo/xml-files/xml-files.module';
import { HeadsModule } from './seo/heads/heads.module';
import type { Settings } from './settings';

/** A page can be loaded without the cache, so a slow Redis gets only a small part of the request's deadline. */
const REDIS_TIMEOUT_MS = 250;

/**
 * The item service assembles a SKU's detail page from the product service, and caches it. It also writes what search
 * engines read. It has no database.
 */
@Module({ imports: [CategoriesModule, PageModule, HeadsModule, XmlFilesModule] })
export class ItemModule {
  static forRoot(settings: Settings): DynamicModule {
    return {
      module: ItemModule,
      imports: [
        // No dependency is essential: without Redis, pages are loaded from the product service, and without the product
        // service, cached pages are served.
        ServiceModule.forRoot({ name: 'item', settings, essentialDependencies: [] }),
        AuthModule.forRoot({ imports: [ProductCredentialsModule] }),
        MessagingModule.forRoot(settings.AMQP_URL),
        RedisModule.forRoot(settings.REDIS_URL, { commandTimeoutMs: REDIS_TIMEOUT_MS }),
        LocksModule.forRoot(settings.LOCK_REDIS_URLS),
      ],
    };
  }
}
