/** Reruns specs on OpenSearch 3. `ranking.spec.ts` compares its ranking with that of the other engines. */
import { somePort, startOwnShop } from '@huojia/testkit/own-shop';
import { runEngineSpecs } from './engine-specs';
import { launchOpenSearch, openSearch3, singleNode } from './servers/opensearch';

const port = somePort();
launchOpenSearch(openSearch3(), 'node', singleNode(port));
startOwnShop([], { EXTERNAL_SEARCH_URL: `http://127.0.0.1:${port}` });

runEngineSpecs();
