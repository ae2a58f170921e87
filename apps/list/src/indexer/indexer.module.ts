import { Module } from '@nestjs/common';
import { AuditModule } from './audit/audit.module';
import { ConsumersModule } from './consumers/consumers.module';
import { DictionaryModule } from './dictionary/dictionary.module';
import { EmbeddingModule } from './embedding/embedding.module';
import { MonitorModule } from './monitor/monitor.module';
import { RebuildModule } from './rebuild/rebuild.module';
import { ShelfModule } from './shelf/shelf.module';
import { SyncModule } from './sync/sync.module';
import { ViewsModule } from './views/views.module';

/**
 * The side of list that keeps the index in step with the catalogue. Every SKU is written by `IndexWriter.indexSkus`.
 * Only the audit goes around it, to delete documents that belong to no SKU.
 */
@Module({
  imports: [
    ConsumersModule,
    ShelfModule,
    ViewsModule,
    DictionaryModule,
    EmbeddingModule,
    AuditModule,
    RebuildModule,
    MonitorModule,
    SyncModule,
  ],
})
export class IndexerModule {}
