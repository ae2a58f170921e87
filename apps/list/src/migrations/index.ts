import { createIdempotentRequests } from '@huojia/platform/idempotency';
import { createRevocations } from '@huojia/platform/revocations';
import { correctTaxonomy } from './correct-taxonomy';
import { createBaskets } from './create-baskets';
import { createCampaigns } from './create-campaigns';
import { createControls } from './create-controls';
import { createEmbeddings } from './create-embeddings';
import { createIndexState } from './create-index-state';
import { createJobs } from './create-jobs';
import { createLearning } from './create-learning';
import { createMergedIds } from './create-merged-ids';
import { createSearchLog } from './create-search-log';
import { dropRevocations } from './drop-revocations';
import { fadeHotScores } from './fade-hot-scores';
import { moderateSuggestions } from './moderate-suggestions';
import { storeJobProblems } from './store-job-problems';
import { trackIndexWrites } from './track-index-writes';

export const migrations = [
  createIndexState,
  createControls,
  createSearchLog,
  createJobs,
  createRevocations,
  dropRevocations,
  moderateSuggestions,
  trackIndexWrites,
  correctTaxonomy,
  createEmbeddings,
  createCampaigns,
  createIdempotentRequests,
  createMergedIds,
  storeJobProblems,
  createLearning,
  createBaskets,
  fadeHotScores,
];
