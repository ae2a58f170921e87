import { splitCredentials } from '@huojia/platform/runtime';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { inspect } from 'node:util';
import { EngineConnection } from './engine-connection';

const ELASTICSEARCH = { version: { number: '8.19.4' }, tagline: 'You Know, for Search' };
const KEY = 'a+b/c2VjcmV0LWtleQ==';

/** Runs the work against a server that responds to these paths, and to any other with `otherStatus`. */
async function withServer({ routes, credentials = '', otherStatus = 405 }, work) {
  const authorizations = new Set();
  const server = createServer(({ url, headers }, response) => {
    authorizations.add(headers.authorization);
    const body = routes[url.split('?')[0]];
    response
      .writeHead(body ? 200 : otherStatus, {
        'content-type': 'application/json',
        'x-elastic-product': 'Elasticsearch',
      })
      .end(JSON.stringify(body ?? { error: 'refused' }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://${credentials}127.0.0.1:${server.address().port}`;
  const connection = new EngineConnection(url);
  try {
    await work(connection, authorizations, url);
  } finally {
    await connection.onApplicationShutdown();
    server.close();
  }
}

const inCompatibilityMode = (lucene_version) => ({
  '/': {
    version: { number: '7.10.2', lucene_version },
    tagline: 'The OpenSearch Project: https://opensearch.org/',
  },
});

it.each([
  ['Elasticsearch', '8.19.4', { '/': ELASTICSEARCH }],
  ['Elasticsearch', '8.1.0', { '/_nodes/_local': { nodes: { a: { version: '8.1.0' } } } }],
  ['OpenSearch', '3.5.0', { '/': { version: { number: '3.5.0', distribution: 'opensearch' } } }],
  ['OpenSearch', '2.x', inCompatibilityMode('9.12.1')],
  ['OpenSearch', '3.x', inCompatibilityMode('10.2.1')],
])('recognises %s %s', (name, version, routes) =>
  withServer({ routes }, async (connection) => {
    expect(await connection.identifyAfresh()).toEqual({ name, version });
    expect(connection.isOpenSearch).toBe(name === 'OpenSearch');
  }),
);

it.each([
  [`ApiKey:${encodeURIComponent(KEY)}@`, `ApiKey ${KEY}`],
  [`ApiKey:${KEY.replace('/', '%2F')}@`, `ApiKey ${KEY}`],
  ['apikey:p%40ss@', `Basic ${btoa('apikey:p@ss')}`],
  ['', undefined],
])('signs in with the credentials %j of the URL', (credentials, authorization) =>
  withServer({ routes: { '/': ELASTICSEARCH }, credentials }, async (connection, authorizations, url) => {
    await connection.call((client) => client.info());
    expect([...authorizations]).toEqual([authorization]);
    expect(splitCredentials(url).headers.authorization).toBe(authorization);
  }),
);

it('keeps a refused API key out of the error', () =>
  withServer(
    { routes: {}, otherStatus: 401, credentials: `ApiKey:${encodeURIComponent(KEY)}@` },
    async (connection) => {
      const error = await connection.identifyAfresh().catch((thrown) => thrown);
      expect(error.cause.statusCode).toBe(401);
      expect(inspect(error, { depth: null }) + JSON.stringify(error.cause)).not.toContain('c2VjcmV0LWtleQ');
    },
  ));
