import { IdempotencyModule } from '@huojia/platform/idempotency';
import { Module } from '@nestjs/common';
import { BlocklistController } from './blocklist.controller';
import { BlocklistRepository } from './blocklist.repository';
import { BlocklistService } from './blocklist.service';

@Module({
  imports: [IdempotencyModule],
  controllers: [BlocklistController],
  providers: [BlocklistRepository, BlocklistService],
  exports: [BlocklistService],
})
export class BlocklistModule {}
