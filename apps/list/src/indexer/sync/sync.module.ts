import { ProductClientModule } from '@huojia/platform/clients';
import { QueueAdminModule } from '@huojia/platform/messaging';
import { Module } from '@nestjs/common';
import { JobsModule } from '../jobs/jobs.module';
import { SyncController } from './sync.controller';
import { SyncService } from './sync.service';

/** The routes behind the console's Sync page. */
@Module({
  imports: [ProductClientModule, QueueAdminModule, JobsModule],
  controllers: [SyncController],
  providers: [SyncService],
})
export class SyncModule {}
