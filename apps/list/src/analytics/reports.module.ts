import { Module } from '@nestjs/common';
import { AnalyticsController } from './analytics.controller';
import { AnalyticsModule } from './analytics.module';
import { AnalyticsService } from './analytics.service';

/** The staff's reports of searches, clicks and revenue. */
@Module({ imports: [AnalyticsModule], controllers: [AnalyticsController], providers: [AnalyticsService] })
export class ReportsModule {}
