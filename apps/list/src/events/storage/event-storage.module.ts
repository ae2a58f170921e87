import { Module } from '@nestjs/common';
import { ErasureRepository } from './erasure.repository';
import { InteractionRepository } from './interaction.repository';
import { LearningStateRepository } from './learning-state.repository';
import { ResultPageRepository } from './result-page.repository';
import { RewordingRepository } from './rewording.repository';
import { SearchVisitorRepository } from './search-visitor.repository';
import { TopicRepository } from './topic.repository';

const repositories = [
  ErasureRepository,
  InteractionRepository,
  LearningStateRepository,
  ResultPageRepository,
  RewordingRepository,
  SearchVisitorRepository,
  TopicRepository,
];

/** The tables that events are written to, and that learning reads. */
@Module({ providers: repositories, exports: repositories })
export class EventStorageModule {}
