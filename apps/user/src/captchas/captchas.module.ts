import { Module } from '@nestjs/common';
import { RateLimitsModule } from '../rate-limits/rate-limits.module';
import { CaptchasService } from './captchas.service';

@Module({ imports: [RateLimitsModule], providers: [CaptchasService], exports: [CaptchasService] })
export class CaptchasModule {}
