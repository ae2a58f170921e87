import { Module } from '@nestjs/common';
import { CountersRepository } from './counters.repository';
import { RateLimitsService } from './rate-limits.service';

@Module({
  providers: [CountersRepository, RateLimitsService],
  exports: [CountersRepository, RateLimitsService],
})
export class RateLimitsModule {}
