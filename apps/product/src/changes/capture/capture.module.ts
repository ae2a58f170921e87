import { Module } from '@nestjs/common';
import { PublishingModule } from '../publishing/publishing.module';
import { BinlogCapture } from './binlog/binlog-capture';
import { BinlogStatusRepository } from './binlog/binlog-status.repository';
import { CanalConsumer } from './canal.consumer';
import { CaptureStateRepository } from './capture-state.repository';
import { CaptureController } from './capture.controller';
import { CaptureService } from './capture.service';
import { CaptureWorker } from './capture.worker';
import { DeletionScan } from './polling/deletion-scan';
import { PollingCapture } from './polling/polling-capture';
import { PollingRepository } from './polling/polling.repository';

/** Detects the changes that plain SQL makes to the catalogue, from the binlog, by polling or from Canal. */
@Module({
  imports: [PublishingModule],
  controllers: [CanalConsumer, CaptureController],
  providers: [
    BinlogCapture,
    BinlogStatusRepository,
    CaptureService,
    CaptureStateRepository,
    CaptureWorker,
    DeletionScan,
    PollingCapture,
    PollingRepository,
  ],
})
export class CaptureModule {}
