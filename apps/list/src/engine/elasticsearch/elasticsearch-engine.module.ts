import { EngineConnection } from '@huojia/platform/elasticsearch';
import { SETTINGS } from '@huojia/platform/runtime';
import { Module } from '@nestjs/common';
import { AnalysisModule } from '../analysis.module';
import { IndexStore } from '../index-store';
import { SearchEngine } from '../search-engine';
import { SqlRunner } from '../sql-runner';
import { ElasticsearchEngine } from './elasticsearch-engine';
import { ElasticsearchSqlRunner } from './elasticsearch-sql-runner';
import { ElasticsearchStore } from './elasticsearch-store';
import { SegmentMergeWorker } from './segment-merge.worker';

/** Implements the engine's ports on Elasticsearch or OpenSearch. */
@Module({
  imports: [AnalysisModule],
  providers: [
    {
      provide: EngineConnection,
      inject: [SETTINGS],
      // The settings' schema requires the URL for this engine.
      useFactory: ({ SEARCH_URL }: { SEARCH_URL: string }) => new EngineConnection(SEARCH_URL),
    },
    SegmentMergeWorker,
    { provide: SearchEngine, useClass: ElasticsearchEngine },
    { provide: IndexStore, useClass: ElasticsearchStore },
    { provide: SqlRunner, useClass: ElasticsearchSqlRunner },
  ],
  exports: [SearchEngine, IndexStore, SqlRunner],
})
export class ElasticsearchEngineModule {}
