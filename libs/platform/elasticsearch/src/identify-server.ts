import { errors, type Client, type estypes } from '@elastic/elasticsearch';

export interface Server {
  name: 'Elasticsearch' | 'OpenSearch';
  version: string;
}

const METHOD_NOT_ALLOWED = 405;
/** The version that OpenSearch reports in compatibility mode, which AWS offers for old clients. */
const COMPATIBILITY_VERSION = '7.10.2';
/** OpenSearch 1, 2 and 3 are built on Lucene 8, 9 and 10. */
const LUCENE_MAJOR_OFFSET = 7;

/** Tells OpenSearch from Elasticsearch. */
export function identifyServer(client: Client, signal?: AbortSignal): Promise<Server> {
  return client.info({}, { signal }).then(serverOf, async (error: unknown): Promise<Server> => {
    // A minimal build of Elasticsearch 8 lacks the module that serves `GET /`.
    if (!(error instanceof errors.ResponseError && error.statusCode === METHOD_NOT_ALLOWED)) throw error;
    return { name: 'Elasticsearch', version: await readNodeVersion(client, signal) };
  });
}

function serverOf({ version, tagline }: estypes.InfoResponse): Server {
  // Compatibility mode hides the distribution and the real version, but not the tagline or Lucene's version.
  const isOpenSearch =
    ('distribution' in version && version.distribution === 'opensearch') || /opensearch/i.test(tagline);
  if (!isOpenSearch) return { name: 'Elasticsearch', version: version.number };
  if (version.number !== COMPATIBILITY_VERSION) return { name: 'OpenSearch', version: version.number };
  const major = Number.parseInt(version.lucene_version, 10) - LUCENE_MAJOR_OFFSET;
  return { name: 'OpenSearch', version: `${major}.x` };
}

async function readNodeVersion(client: Client, signal?: AbortSignal): Promise<string> {
  const { nodes } = await client.nodes.info(
    { node_id: '_local', filter_path: 'nodes.*.version' },
    { signal },
  );
  return Object.values(nodes)[0]?.version ?? '0.0.0';
}
