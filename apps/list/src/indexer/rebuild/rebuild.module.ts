import { ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { IndexEventsModule } from '../../engine/events/index-events.module';
import { IndexStateModule } from '../../engine/state/index-state.module';
import { AuditModule } from '../audit/audit.module';
import { JobsModule } from '../jobs/jobs.module';
import { WriteModule } from '../write/write.module';
import { Rebuilder } from './rebuilder';

@Module({
  imports: [ProductClientModule, IndexStateModule, IndexEventsModule, AuditModule, JobsModule, WriteModule],
  providers: [Rebuilder],
})
export class RebuildModule {}
