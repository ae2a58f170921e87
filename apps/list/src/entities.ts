import { IdempotentRequestEntity } from '@huojia/platform/idempotency';
import { LearnedQueryEntity } from './analytics/learned-query.entity';
import { SearchDayEntity, SearchDayQueryEntity } from './analytics/search-day.entity';
import { BasketEntity } from './bought-together/basket.entity';
import { BoughtTogetherEntity, BoughtTogetherStateEntity } from './bought-together/bought-together.entity';
import { EmbeddingModelEntity } from './embeddings/embedding-model.entity';
import { QueuedSkuEntity } from './embeddings/queued-sku.entity';
import { SkuEmbeddingEntity } from './embeddings/sku-embedding.entity';
import { IndexStateEntity } from './engine/state/index-state.entity';
import { InteractionEntity } from './events/storage/interaction.entity';
import { LearningStateEntity } from './events/storage/learning-state.entity';
import { ResultPageEntity } from './events/storage/result-page.entity';
import { ReviewedRewordingEntity, RewordingEntity } from './events/storage/rewording.entity';
import { SearchVisitorEntity } from './events/storage/search-visitor.entity';
import { TopicEntity } from './events/storage/topic.entity';
import { HotScoreEntity } from './indexer/hot-score/hot-score.entity';
import { JobEntity } from './indexer/jobs/job.entity';
import { HandoverEntity } from './indexer/write/handover.entity';
import { LearnedRankingEntity } from './learning/rankings/learned-ranking.entity';
import { BannerEntity, CollectionEntity } from './merchandising/collection.entity';
import { DictionaryChangeEntity } from './merchandising/dictionary-change.entity';
import { FacetSettingEntity } from './merchandising/facet-setting.entity';
import { MergedIdEntity } from './merchandising/merged-id.entity';
import { RuleEntity } from './merchandising/rule.entity';
import { SynonymEntity } from './merchandising/synonym.entity';
import { TypeCorrectionEntity } from './merchandising/type-correction.entity';
import {
  BlockedSuggestionEntity,
  DictionaryWordEntity,
  IgnoredNameEntity,
  StopWordEntity,
} from './merchandising/word.entity';
import { SuggestionSpellingEntity } from './query/suggestions/suggestion-spelling.entity';

export const entities = [
  BannerEntity,
  BasketEntity,
  BlockedSuggestionEntity,
  BoughtTogetherEntity,
  BoughtTogetherStateEntity,
  CollectionEntity,
  DictionaryChangeEntity,
  DictionaryWordEntity,
  EmbeddingModelEntity,
  FacetSettingEntity,
  HandoverEntity,
  HotScoreEntity,
  IdempotentRequestEntity,
  IgnoredNameEntity,
  IndexStateEntity,
  InteractionEntity,
  JobEntity,
  LearnedQueryEntity,
  LearnedRankingEntity,
  LearningStateEntity,
  MergedIdEntity,
  QueuedSkuEntity,
  ResultPageEntity,
  ReviewedRewordingEntity,
  RewordingEntity,
  RuleEntity,
  SearchDayEntity,
  SearchDayQueryEntity,
  SearchVisitorEntity,
  SkuEmbeddingEntity,
  StopWordEntity,
  SuggestionSpellingEntity,
  SynonymEntity,
  TopicEntity,
  TypeCorrectionEntity,
];
