import { Module } from '@nestjs/common';
import { DailyQuotas } from './daily-quotas';

@Module({ providers: [DailyQuotas], exports: [DailyQuotas] })
export class QuotasModule {}
