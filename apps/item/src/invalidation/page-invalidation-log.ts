import { WorkerRegistry } from '@huojia/platform/nest';
import { InvalidationLog, RedisConnection } from '@huojia/platform/redis';
import { Injectable } from '@nestjs/common';
import { ProbeHeartbeat } from './probe-heartbeat';

/** The page cache's invalidation log. It counts as up to date only while catalogue changes are getting through RabbitMQ. */
@Injectable()
export class PageInvalidationLog extends InvalidationLog {
  constructor(redis: RedisConnection, workers: WorkerRegistry, probes: ProbeHeartbeat) {
    super(redis, workers, 'item', { mode: 'polling', isReceivingChanges: () => probes.isAlive });
  }
}
