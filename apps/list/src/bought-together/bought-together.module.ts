import { Module } from '@nestjs/common';
import { BasketRepository } from './basket.repository';
import { BoughtTogetherLearner } from './bought-together-learner';
import { BoughtTogetherLists } from './bought-together-lists';
import { BoughtTogetherRepository } from './bought-together.repository';

/** Stores the products of each order, and learns from them which products are bought together. */
@Module({
  providers: [BasketRepository, BoughtTogetherLearner, BoughtTogetherLists, BoughtTogetherRepository],
  exports: [BasketRepository, BoughtTogetherLearner, BoughtTogetherLists],
})
export class BoughtTogetherModule {}
