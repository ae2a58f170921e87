import { IdempotencyModule } from '@huojia/platform/idempotency';
import { Module } from '@nestjs/common';
import { IndexStateModule } from '../../engine/state/index-state.module';
import { JobRunner } from './job-runner';
import { JobRepository } from './job.repository';

/** A queue in MySQL for the long jobs, which are audits and rebuilds. */
@Module({
  imports: [IdempotencyModule, IndexStateModule],
  providers: [JobRunner, JobRepository],
  exports: [JobRunner, JobRepository],
})
export class JobsModule {}
