import { AuditRequest, Job, lenient, Rejection, SyncStatus, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { QueueAdmin, QUEUES, type Queue } from '@huojia/platform/messaging';
import { Endpoint, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { JobRunner } from './job-runner';
import { JobsRepository } from './jobs.repository';
import { SyncStatusService } from './sync-status';

const queues = new Map<string, Queue>(Object.values(QUEUES).map((queue) => [queue.name, queue]));
const QueueName = z
  .enum([...queues.keys()], `must be one of ${[...queues.keys()].join(', ')}`)
  .transform((name) => queues.get(name));

const started = { data: z.object({ id: z.int() }) };
const counted = { data: z.object({ count: z.int() }) };

@Controller('admin/list')
export class SyncController {
  constructor(
    private readonly status: SyncStatusService,
    private readonly runner: JobRunner,
    private readonly jobs: JobsRepository,
    private readonly queues: QueueAdmin,
  ) {}

  @Get('sync')
  @ForStaff('viewer', 'search')
  @Endpoint('Lag, backlog, dead letters and the latest jobs', { data: SyncStatus })
  async read(): Promise<Result<SyncStatus>> {
    return toResult(await this.status.read());
  }

  @Post('audit')
  @ForStaff('editor', 'search')
  @Endpoint('Starts comparing every document with the database', started)
  async audit(@ValidBody(AuditRequest) { repair }: AuditRequest): Promise<Result<{ id: number }>> {
    return toResult({ id: await this.runner.request('audit', 'asked', repair) });
  }

  @Post('reindex')
  @ForStaff('editor', 'search')
  @Endpoint('Starts building a new index beside the live one', started)
  async reindex(): Promise<Result<{ id: number }>> {
    return toResult({ id: await this.runner.request('reindex', 'asked') });
  }

  @Get('jobs/:id')
  @ForStaff('viewer', 'search')
  @Endpoint('An audit or a rebuild', { data: Job })
  async job(@ValidParam('id', lenient.id) id: number): Promise<Result<Job>> {
    return toResult((await this.jobs.byId(id)) ?? new Rejection(`id: there is no job ${id}`));
  }

  // These two reach every service's queues, so no scope of a key opens them.
  @Post('deadLetters/:queue/replay')
  @ForStaff('editor')
  @Endpoint('Puts up to 200 dead letters back in their queue', counted)
  async replay(@ValidParam('queue', QueueName) queue: Queue): Promise<Result<{ count: number }>> {
    return toResult({ count: await this.queues.replay(queue) });
  }

  @Delete('deadLetters/:queue')
  @ForStaff('editor')
  @Endpoint("Throws a queue's dead letters away", counted)
  async discard(@ValidParam('queue', QueueName) queue: Queue): Promise<Result<{ count: number }>> {
    return toResult({ count: await this.queues.discard(queue) });
  }
}
