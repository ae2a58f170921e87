/** Reruns specs on Elasticsearch 8 with security on. The shop signs in with an API key. */
import { somePort, startOwnShop } from '@huojia/testkit/own-shop';
import { runEngineSpecs } from './engine-specs';
import { createApiKey, launchElasticsearch } from './servers/elasticsearch';

/** The privileges that docs/search.md asks for. A mirror is named after its table's database. */
const PRIVILEGES = {
  cluster: ['monitor'],
  indices: [{ names: ['goods*', 'huojia_user_*'], privileges: ['manage', 'read', 'write'] }],
};

const port = somePort();
const passwordUrl = launchElasticsearch(port);
const apiKey = createApiKey(passwordUrl, PRIVILEGES);
const urlWith = (key) => `http://ApiKey:${key}@127.0.0.1:${port}`;
startOwnShop([], { EXTERNAL_SEARCH_URL: urlWith(apiKey) });

const { eventually } = jest.requireActual('@huojia/testkit/eventually');
const { huojia, logsOf } = jest.requireActual('@huojia/testkit/home');
const { spawnInstance, withInstance } = jest.requireActual('@huojia/testkit/extra-instance');
const { engine } = jest.requireActual('@huojia/testkit/servers');

const withoutPadding = (key) => key.replace(/=+$/, '');

describe('signing in', () => {
  it('uses the API key, and shows it in no log or status', async () => {
    expect(await engine('GET', '/_security/_authenticate')).toMatchObject({ authentication_type: 'api_key' });
    const shown = [await logsOf('list'), (await huojia('status', '--json')).stdout];
    expect(shown.join()).not.toContain(withoutPadding(apiKey));
  });

  it('takes a user and password too', () =>
    withInstance('list', { SEARCH_URL: passwordUrl }, async ({ url }) => {
      const { data } = await (await fetch(`${url}/health/ready`)).json();
      expect(data.dependencies.search).toBe('up');
    }));

  it('reports a wrong key as an outage, without logging the key', async () => {
    const wrongKey = btoa(`${atob(apiKey)}x`);
    const instance = await spawnInstance('list', { SEARCH_URL: urlWith(wrongKey), LOG_LEVEL: 'debug' });
    try {
      await eventually(async () => {
        const response = await fetch(`${instance.url}/api/list`, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify({ keyword: '门锁' }),
        });
        expect((await response.json()).message).toMatch(/search/);
      });
    } finally {
      await instance.stop();
    }
    const log = JSON.stringify((await instance.ended).log);
    expect(log).toContain('security_exception');
    expect(log).not.toContain(withoutPadding(wrongKey));
  });
});

runEngineSpecs();
