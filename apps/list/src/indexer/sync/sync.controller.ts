import { AuditRequest, Job, lenient, oneOf, SyncStatus, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { QueueAdmin, QUEUES, type Queue } from '@huojia/platform/messaging';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { JobRunner } from '../jobs/job-runner';
import { SyncService } from './sync.service';

const queues = new Map<string, Queue>(Object.values(QUEUES).map((queue) => [queue.name, queue]));
const QueueName = oneOf([...queues.keys()]).transform((name) => queues.get(name));

const started = { data: z.object({ id: z.int() }) };
const counted = { data: z.object({ count: z.int() }) };

@Controller('admin/list')
export class SyncController {
  constructor(
    private readonly sync: SyncService,
    private readonly runner: JobRunner,
    private readonly queues: QueueAdmin,
  ) {}

  @Get('sync')
  @ForStaff('viewer', 'search')
  @Endpoint('Lag, backlog, dead letters and the latest jobs', { data: SyncStatus })
  async getStatus(): Promise<Result<SyncStatus>> {
    return toResult(await this.sync.getStatus());
  }

  @Post('audit')
  @ForStaff('editor', 'search')
  @TakesIdempotencyKey()
  @Endpoint('Starts comparing every document with the database, or returns the unfinished audit', started)
  async audit(@ValidBody(AuditRequest) { repair }: AuditRequest): Promise<Result<{ id: number }>> {
    return toResult(await this.runner.request('audit', { repair }));
  }

  @Post('reindex')
  @ForStaff('editor', 'search')
  @TakesIdempotencyKey()
  @Endpoint('Starts building a new index beside the live one, or returns the unfinished rebuild', started)
  async reindex(): Promise<Result<{ id: number }>> {
    return toResult(await this.runner.request('reindex'));
  }

  @Get('jobs/:id')
  @ForStaff('viewer', 'search')
  @Endpoint('An audit or a rebuild', { data: Job })
  async getJob(@ValidParam('id', lenient.id) id: number): Promise<Result<Job>> {
    return toResult(await this.sync.getJob(id));
  }

  // These two routes affect every service's queues, so no scope of an API key allows them.
  @Post('deadLetters/:queue/replay')
  @ForStaff('editor')
  @Endpoint('Puts up to 200 dead letters back in their queue', counted)
  async replay(@ValidParam('queue', QueueName) queue: Queue): Promise<Result<{ count: number }>> {
    return toResult({ count: await this.queues.replay(queue) });
  }

  @Delete('deadLetters/:queue')
  @ForStaff('editor')
  @Endpoint("Discards a queue's dead letters", counted)
  async discard(@ValidParam('queue', QueueName) queue: Queue): Promise<Result<{ count: number }>> {
    return toResult({ count: await this.queues.discard(queue) });
  }
}
