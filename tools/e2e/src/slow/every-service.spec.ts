import { call, itemPage, metric, staffToken } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { latch, spawnInstance, withInstance, withProxy } from '@huojia/testkit/extra-instance';
import { settings } from '@huojia/testkit/home';
import { redis } from '@huojia/testkit/servers';
import { stock } from '@huojia/testkit/stock';

describe.each([
  ['product', '/admin/product/saveSkuInfo'],
  ['list', '/api/list'],
  ['item', '/api/item/{skuId}'],
  ['activity', '/api/activity/sales'],
  ['user', '/admin/acl/index/login'],
])('%s', (name, route) => {
  const url = settings[`${name.toUpperCase()}_URL`];

  it('reports its health and metrics, and describes its routes', async () => {
    expect(await call(`${url}/health/ready`)).toMatchObject({ status: 200, ok: true });
    expect(await metric(url, 'huojia_dependency_up')).toBeGreaterThan(0);
    expect(await (await fetch(`${url}/docs`)).text()).toContain('swagger-ui');
    const { paths } = await call(`${url}/docs/json`);
    expect(
      Object.values(paths[route])[0].responses[200].content['application/json'].schema.properties,
    ).toHaveProperty('data');
    expect(await call(`${url}/nowhere?token=secret`)).toMatchObject({
      status: 404,
      message: 'There is no such route',
    });
  });

  it('names each bad setting, and does not start', async () => {
    const { status, log } = await (
      await spawnInstance(name, { INNER_KEY: '', STAFF_JWT_SECRET: 'short' })
    ).ended;
    expect(status).toBe(1);
    expect(log).toMatchObject([
      {
        level: 'fatal',
        msg: 'Bad settings: INNER_KEY is not set; STAFF_JWT_SECRET must have at least 32 characters.',
      },
    ]);
  });

  it('stops cleanly when asked', async () => {
    const { status, log } = await withInstance(name, {}, (instance) => instance.stop());
    expect(status).toBe(0);
    expect(log.slice(log.findIndex(({ msg }) => msg === 'Stopping')).map(({ level }) => level)).not.toContain(
      'warn',
    );
    expect(log.at(-1).msg).toBe('Stopped');
  });
});

it("describes a route's input from the schema that validates it", async () => {
  const { paths, components } = await call(`${settings.LIST_URL}/docs/json`);
  const { $ref } = paths['/api/list'].post.requestBody.content['application/json'].schema;
  const schema = components.schemas[$ref.split('/').at(-1)];
  expect(schema.properties).toMatchObject({
    keyword: { type: 'string', maxLength: 200 },
    pageSize: { maximum: 100 },
  });
  expect(schema.required).toBeUndefined();
});

it.each([
  ['the gateway', settings.HUOJIA_URL],
  ['the service', settings.LIST_URL],
])('rejects a body over 1 MB at %s', async (_, url) => {
  const padded = (length) => ({ padding: 'x'.repeat(length), pageSize: 1 });
  expect(await call(`${url}/api/list`, padded(1_000_000))).toMatchObject({ code: 200 });
  expect(await call(`${url}/api/list`, padded(1024 * 1024))).toMatchObject({
    status: 413,
    code: 413,
    ok: false,
  });
});

it.each([
  ['far too long', '9'.repeat(1000)],
  ['cut inside a character', '%E4%B8'],
])('rejects an id that is %s in the envelope', async (_, id) => {
  expect(await call(`/api/item/${id}`)).toMatchObject({
    status: 200,
    code: 201,
    message: expect.stringMatching(/^path: /),
  });
});

it('rejects a body in GBK instead of garbling it', async () => {
  const body = Buffer.from('{"keyword":"\xbb\xaa\xce\xaa"}', 'latin1');
  const response = await fetch(`${settings.HUOJIA_URL}/api/list`, { method: 'POST', body });
  expect(await response.json()).toMatchObject({ code: 201, message: 'body: is not UTF-8' });
});

it('takes nothing off sale on a HEAD request', async () => {
  const { ids } = await stock([{ title: '门锁' }]);
  const headers = { token: await staffToken(), 'x-inner-key': settings.INNER_KEY };
  const head = async (url) => (await fetch(url, { method: 'HEAD', headers })).status;
  expect(await head(`${settings.HUOJIA_URL}/admin/product/cancelSale/${ids[0]}`)).toBe(404);
  expect(await head(`${settings.LIST_URL}/api/list/inner/lowerGoods/${ids[0]}`)).toBe(404);
  expect(await head(`${settings.LIST_URL}/health/live`)).toBe(200);
  expect((await itemPage(ids[0])).skuInfo.isSale).toBe(1);
});

it('names a server that is too old', async () => {
  const reportOldVersion = async (path, _body, forward) => {
    const response = await forward();
    return path === '/'
      ? { ...response, body: response.body.replace(/"number" ?: ?"[^"]+"/, '"number":"1.3.0"') }
      : response;
  };
  const { status, log } = await withProxy(
    settings.SEARCH_URL,
    reportOldVersion,
    async (SEARCH_URL) => (await spawnInstance('list', { SEARCH_URL })).ended,
  );
  expect(status).toBe(1);
  expect(log.at(-1).msg).toMatch(
    /^(OpenSearch|Elasticsearch) 1\.3\.0 is too old: Huojia needs .* or later\.$/,
  );
});

it('finishes an in-flight request, and flushes its view counts, before it stops', async () => {
  const { ids } = await stock([{ title: '门铃' }]);
  const requestArrived = latch();
  const mayFinish = latch();
  const stall = async (path, _body, forward) => {
    if (path.includes('getSkuInfo')) {
      requestArrived.open();
      await mayFinish.opened;
    }
    return forward();
  };

  await withProxy(settings.PRODUCT_URL, stall, (PRODUCT_URL) =>
    withInstance('item', { PRODUCT_URL, REQUEST_DEADLINE_MS: '60000' }, async (instance) => {
      const page = call(`${instance.url}/api/item/${ids[0]}`, undefined, { userTempId: 'another visitor' });
      await requestArrived.opened;
      const ended = instance.stop();
      await eventually(() => expect(fetch(`${instance.url}/health/live`)).rejects.toThrow());
      mayFinish.open();
      expect((await page).data).toEqual(await itemPage(ids[0]));
      await ended;
    }),
  );

  await eventually(async () => expect(await redis('ZSCORE', 'hotScore', `skuId:${ids[0]}`)).toBe('2'));
});
