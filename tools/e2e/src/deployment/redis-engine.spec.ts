/** Reruns on the Redis engine the specs that `.ci/run` leaves out to save time. */
import { runSpecs, startOwnShop } from '@huojia/testkit/own-shop';

startOwnShop(['--engine', 'redis']);
runSpecs(
  'audit capture indexing controls suggestions instantsearch hot-score search-cache sold-out index-upgrade index-restore bad-rows',
);
