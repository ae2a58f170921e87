import { Module } from '@nestjs/common';
import { IndexStateModule } from '../../engine/state/index-state.module';
import { JobsModule } from '../jobs/jobs.module';
import { WriteModule } from '../write/write.module';
import { IndexMonitor } from './index-monitor';
import { MonitorController } from './monitor.controller';

@Module({
  imports: [IndexStateModule, JobsModule, WriteModule],
  controllers: [MonitorController],
  providers: [IndexMonitor],
})
export class MonitorModule {}
