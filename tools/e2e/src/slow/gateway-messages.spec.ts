import { languageOf } from '@huojia/messages';
import { expectChinese, provokeEvery } from '@huojia/testkit/chinese-text';
import { somePort, startOwnShop } from '@huojia/testkit/own-shop';

// Only the gateway runs, so every response is its own.
const innerPort = somePort();
startOwnShop(['gateway'], { INNER_PORT: innerPort, GATEWAY_RATE_PER_ADDRESS: 1 });
const { call, inChinese } = jest.requireActual('@huojia/testkit/api');

const flood = () => Promise.all(Array.from({ length: 15 }, () => call('/api/user/posts')));

it.each(
  [
    ['/files/gone.png', undefined, 404, 'http.noSuchRoute', null],
    ['/api/list', { padding: 'x'.repeat(1024 * 1024) }, 413, 'http.tooLarge', null],
    ['/api/list', {}, 503, 'outage.unavailable', null],
    ['/api/activity/auth/sales/1/buy', {}, 503, 'buy.outcomeUnknown', { outcome: 'unknown' }],
  ].map(([path, body, status, code, data]) => ({ path, body, status, code, data })),
)(
  'gives $code the code that a service would, in both languages',
  async ({ path, body, status, code, data }) => {
    const english = await call(path, body);
    const chinese = await inChinese(() => call(path, body));

    for (const response of [english, chinese])
      expect(response).toMatchObject({ status, code: status, data, ok: false, errors: [{ code }] });
    expect(english.message).toMatch(/^[ -~]+$/);
    expectChinese(chinese.message);
  },
);

it.each([
  'zh',
  'ZH-tw,zh;q=0.9,en;q=0.8',
  'ja, zh;q=0.8',
  'ja, en, zh',
  'en-US,zh;q=0.8',
  'enm,zh',
  'zha',
  '*',
])('picks the language for %s as the services do', async (preferences) => {
  const { message } = await call('/files/gone.png', undefined, { 'accept-language': preferences });

  expect(/\p{Script=Han}/u.test(message) ? 'zh' : 'en').toBe(languageOf(preferences));
});

provokeEvery(
  'platform',
  {
    'gateway.malformed': () => call('/', undefined, { cookie: 'x'.repeat(10_000) }),
    'gateway.tooManyRequests': flood,
    'gateway.innerRoute': () => call('/api/product/inner/getSkuInfo/1'),
    'gateway.needsInnerKey': () =>
      call(`http://127.0.0.1:${innerPort}/api/product/inner/getSkuInfo/1`, undefined, {
        'user-agent': 'Mozilla/5.0',
      }),
    'gateway.needsMetricsToken': () => call('/metrics'),
    'gateway.notReady': () => call('/health/ready'),
  },
  { prefixes: ['gateway.'], run: inChinese },
);
