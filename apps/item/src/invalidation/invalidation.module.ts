import { PublisherModule } from '@huojia/platform/messaging';
import { Module } from '@nestjs/common';
import { PageInvalidationLog } from './page-invalidation-log';
import { ProbeHeartbeat } from './probe-heartbeat';
import { ProbeWorker } from './probe.worker';

/** Spreads the page cache's invalidations to all instances, and detects when they stop arriving. */
@Module({
  imports: [PublisherModule],
  providers: [PageInvalidationLog, ProbeHeartbeat, ProbeWorker],
  exports: [PageInvalidationLog],
})
export class InvalidationModule {}
