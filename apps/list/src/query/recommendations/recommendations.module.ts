import { Module } from '@nestjs/common';
import { BoughtTogetherModule } from '../../bought-together/bought-together.module';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { BudgetModule } from '../budget/budget.module';
import { ResultCacheModule } from '../cache/result-cache.module';
import { SemanticModule } from '../semantic/semantic.module';
import { BoughtTogetherGoods } from './bought-together-goods';
import { RecommendationsController } from './recommendations.controller';
import { RecommendationsService } from './recommendations.service';
import { SimilarGoods } from './similar-goods';

@Module({
  imports: [BoughtTogetherModule, MerchandisingModule, BudgetModule, ResultCacheModule, SemanticModule],
  controllers: [RecommendationsController],
  providers: [RecommendationsService, SimilarGoods, BoughtTogetherGoods],
})
export class RecommendationsModule {}
