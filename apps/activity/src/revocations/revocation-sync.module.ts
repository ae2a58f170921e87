import { ShopperRevocationsModule } from '@huojia/platform/revocations';
import { Module } from '@nestjs/common';
import { RevocationStreamWorker } from './revocation-stream.worker';
import { RevocationsConsumer } from './revocations.consumer';

/** Receives shoppers' sign-outs from the user service, through both RabbitMQ and Redis. */
@Module({
  imports: [ShopperRevocationsModule],
  controllers: [RevocationsConsumer],
  providers: [RevocationStreamWorker],
})
export class RevocationSyncModule {}
