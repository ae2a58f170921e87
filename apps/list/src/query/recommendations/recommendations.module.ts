import { Module } from '@nestjs/common';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { BudgetModule } from '../budget/budget.module';
import { ResultCacheModule } from '../cache/result-cache.module';
import { SemanticModule } from '../semantic/semantic.module';
import { RecommendationsController } from './recommendations.controller';
import { RecommendationsService } from './recommendations.service';
import { SimilarGoods } from './similar-goods';

@Module({
  imports: [MerchandisingModule, BudgetModule, ResultCacheModule, SemanticModule],
  controllers: [RecommendationsController],
  providers: [RecommendationsService, SimilarGoods],
})
export class RecommendationsModule {}
