/** Reruns on the Redis engine the specs that `.ci/run` leaves out to save time. */
import { runSpecs, startOwnShop } from '@huojia/testkit/own-shop';
import { runServiceSpecs } from '@huojia/testkit/run-service-specs';

startOwnShop(['--engine', 'redis']);
runSpecs(
  'slow/audit slow/capture indexing instantsearch slow/hot-score slow/search-cache slow/index-upgrade slow/index-restore slow/bad-rows',
);
runServiceSpecs('list', 'indexing merchandising suggestions instantsearch hot-score sold-out slow/roles');
