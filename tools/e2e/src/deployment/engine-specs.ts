import { runSpecs } from '@huojia/testkit/own-shop';
import { runServiceSpecs } from '@huojia/testkit/run-service-specs';

/** Reruns every spec whose outcome depends on the search engine's own behaviour. */
export function runEngineSpecs(): void {
  runSpecs('search indexing eval instantsearch sql slow/audit slow/table-mirror');
  runServiceSpecs(
    'list',
    'search matching facets codes sold-out understanding search-property instantsearch instantsearch-filters ' +
      'merchandising recommendations suggestions sql',
  );
}
