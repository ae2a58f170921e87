import { Module } from '@nestjs/common';
import { HotScoreRepository } from './hot-score.repository';

/** The stored hot scores, which the write path reads. `ViewsModule` raises them and lets them fade. */
@Module({ providers: [HotScoreRepository], exports: [HotScoreRepository] })
export class HotScoreModule {}
