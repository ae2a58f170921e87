import {
  capture,
  deadServer,
  folderWith,
  homeWith,
  huojia,
  jsonServer,
  onlyPrograms,
  provokeInChinese,
} from './in-chinese.spec-kit';

import { AREAS } from '@huojia/messages';
import { expectChinese } from '@huojia/testkit/chinese-text';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Databases } from './backup/databases';
import { describeCrashes, formatReadyShop } from './commands/stack/format-status';
import { readCertificate } from './config/publish-certificate';
import { publishCustomSites } from './config/publish-custom-sites';
import { externalUrls } from './home/external-servers';
import { generateMissingSettings, requireSetting } from './home/generate-settings';
import { Home } from './home/home';
import { checkListeners } from './home/ports';
import { readStackSettings } from './home/stack-settings';
import { runProgram } from './run-program';
import { unpackPackages } from './runtimes/native/install/apt';
import { installOpenSearch } from './runtimes/native/install/opensearch';
import { waitForServices } from './runtimes/readiness';
import { chooseEngine } from './stack/choose-engine';
import { chooseRuntime } from './stack/choose-runtime';
import { abortOnInterrupt } from './terminal/interruption';
import { loadDemoShop } from './demo/load-demo-shop';

jest.mock('@huojia/catalogue-file', () => ({
  ...jest.requireActual('@huojia/catalogue-file'),
  // Only the demo's last step matters here, and a real import would wait a minute for search.
  importCatalogue: async () => ({ report: { refused: [] }, isSearchable: false }),
}));
jest.mock('./demo/make-goods', () => ({
  makeGoods: () => ({ rows: [], pictures: [] }),
  toCsv: () => 'name,price\n保温杯,59\n',
}));

const signal = new AbortController().signal;
const file = (name, content) => join(folderWith({ [name]: content }), name);
const inEmptyHome = (...args) => huojia(...args, '--home', folderWith());
const inHome = (...args) => huojia(...args, '--home', homeWith());
const ok = (data) => ({ code: 200, message: '成功', data });

/** Returns the home of a shop that signs the admin in, and gives this response to every other request. */
async function shopThat(respond) {
  const url = await jsonServer((request) =>
    request.url.endsWith('/login') ? ok({ token: 't' }) : respond(request),
  );
  return homeWith({ HUOJIA_URL: url });
}

const TOO_LOW = {
  code: 'input.tooSmall',
  params: { min: 1 },
  field: 'items[1].price',
  message: '价格：不能小于 1',
};
const refusingShop = () =>
  shopThat(({ headers }) => ({
    code: 201,
    data: null,
    message: headers['accept-language'] === 'zh' ? TOO_LOW.message : 'items[1].price: must be at least 1',
    errors: [TOO_LOW],
  }));
const schedule = async (...options) =>
  huojia(
    'prices',
    'schedule',
    file('prices.csv', '货号,价格\nA-1,5\nA-2,0.5\n'),
    '--end',
    '2099-01-01',
    '--home',
    await refusingShop(),
    ...options,
  );

async function reindexUntil(ending) {
  const job = {
    id: 1,
    kind: 'reindex',
    state: 'done',
    reason: 'asked',
    repair: false,
    finishTime: null,
    step: null,
    done: 0,
    total: 0,
    error: null,
    outcome: null,
    createTime: '2027-01-01T00:00:00Z',
    ...ending,
  };
  return huojia('reindex', '--home', await shopThat(() => ok(job)));
}

const runtimeWith = (up, log = []) => ({
  health: async () => ({ ok: false, data: { dependencies: { mysql: 'down' } } }),
  status: async () => [{ name: 'list', up }],
  recentLog: async () => log,
});

function waitInVain() {
  let now = 0;
  jest.spyOn(Date, 'now').mockImplementation(() => (now += 200_000));
  return waitForServices(runtimeWith(true), ['list'], signal);
}

const emptyMirror = async () =>
  readStackSettings(
    {
      HUOJIA_CACHE: folderWith(),
      HUOJIA_OPENSEARCH_URL: `${await jsonServer(() => ({}), 404)}/opensearch.tar.gz`,
    },
    {},
  );

function unpackWithBrokenApt() {
  onlyPrograms({ 'apt-get': 'echo "Failed to fetch" >&2; exit 100', 'apt-cache': 'true' });
  return unpackPackages([['nginx']], /nginx/, { scratch: folderWith(), settings: {}, signal });
}

const withDocker = (script) => () => {
  onlyPrograms(script ? { docker: script } : {});
  return chooseRuntime(new Home(folderWith()), 'docker');
};

const BAD_SETTINGS = {
  HUOJIA_BIND: 'everywhere',
  SEARCH_HEAP_MB: '1',
  HUOJIA_CACHE: '/a:b',
  HUOJIA_APT_SOURCES: 'sources.list',
  HUOJIA_OPENSEARCH_URL: 'mirror',
  HUOJIA_OPENSEARCH_SHA512: 'abc',
  GATEWAY_TRUSTED_PROXIES: 'proxy',
  GATEWAY_RATE_PER_ADDRESS: '2000000',
  GATEWAY_HTTPS_PORT: 'https',
  SHOP_URL: 'shop',
  SHOP_NAME: 'a'.repeat(101),
  SHOP_CURRENCY: 'yuan',
  CART_URL: '/cart',
  PAYMENT_URL: '/pay',
  STOREFRONT_PATHS: 'item',
  ADMIN_HOST: 'a b',
  LEGACY_URL: 'legacy',
  LEGACY_SIGN_IN: 'perhaps',
};

provokeInChinese('command.', {
  'command.usage': [
    ['search'],
    ['up', '--port'],
    ['prices', 'schedule', 'a.csv'],
    ['up', '--prot'],
    ['stauts'],
    ['status', 'all'],
    ['restart', 'shop'],
  ].map((args) => () => inEmptyHome(...args)),
  'command.expected': [
    ['up', '--port', '0'],
    ['up', '--engine', 'solr'],
    ['logs', '-n', 'all'],
    ['table', 'drop', 'a b'],
    ['prices', 'schedule', 'a.csv', '--end', 'soon'],
  ].map((args) => () => inEmptyHome(...args)),
  'command.badOptions': [
    () => inEmptyHome('logs', '-f', '--json'),
    () => inEmptyHome('prices', 'delete', 'first'),
  ],
  'command.interrupted': () => {
    const on = jest.spyOn(process, 'on').mockReturnValue(process);
    const interruption = abortOnInterrupt();
    on.mock.calls[0][1]();
    interruption.throwIfAborted();
  },
  'command.failed': [
    () => inHome('eval', join(folderWith(), 'missing.jsonl')),
    () => inHome('eval', folderWith()),
    () => huojia('destroy', '--home', folderWith({ 'home.json': '{' })),
  ],
  'command.badSetting': [
    ...Object.entries(BAD_SETTINGS).map(
      ([name, value]) =>
        () =>
          readStackSettings({ [name]: value }, {}),
    ),
    () => readStackSettings({ SEARCH_HEAP_MB: 'much' }, {}),
    () => readStackSettings({ LEGACY_SIGN_IN: 'true' }, {}),
    () => externalUrls({ EXTERNAL_REDIS_URL: 'redis' }),
    () => readCertificate({ GATEWAY_TLS_CERT: join(folderWith(), 'missing.pem'), GATEWAY_TLS_KEY: 'key' }),
    () => readCertificate({ GATEWAY_TLS_CERT: file('text.pem', 'text'), GATEWAY_TLS_KEY: 'key' }),
    () => publishCustomSites(new Home(homeWith({ STOREFRONT_DIR: folderWith() }))),
  ],
  'command.unusableSettings': [
    () => requireSetting({}, 'REDIS_URL'),
    () => generateMissingSettings({ REDIS_PASSWORD: 'a b' }),
  ],
  'command.portUnusable': async () =>
    checkListeners([{ host: '127.0.0.1', port: await deadServer(), setting: '--port' }], 'native'),
  'command.runtimeUnavailable': [
    () => chooseRuntime(new Home(homeWith()), 'docker'),
    withDocker(),
    withDocker('[ "$1" != info ]'),
    withDocker('[ "$1" != compose ]'),
  ],
  'command.programMissing': () => runProgram('mysqldump', [], { env: { PATH: folderWith() } }),
  'command.programFailed': unpackWithBrokenApt,
  'command.installFailed': [async () => installOpenSearch(await emptyMirror(), signal), unpackWithBrokenApt],
  'command.mirrorAdvice': unpackWithBrokenApt,
  'command.noShop': () => inEmptyHome('status'),
  'command.unusableHome': () => huojia('restart', 'list', '--home', homeWith({}, { isRestoring: true })),
  'command.notRunning': () => huojia('restart', 'search', '--home', homeWith({}, { engine: 'redis' })),
  'command.startFailed': [
    () => waitForServices(runtimeWith(false, ['Killed']), ['list'], signal),
    () => waitForServices(runtimeWith(false, ['{"level":"fatal","msg":"Too old"}']), ['list'], signal),
    waitInVain,
  ],
  'command.notReady': waitInVain,
  'command.reloadFailed': () => inHome('reload'),
  'command.startWarning': async () =>
    chooseEngine({ needsOpenSearch: true, stack: await emptyMirror() }, signal),
  'command.processWarning': () => describeCrashes({ name: 'list-2', restarts: 3, crashLoop: true }),
  'command.searchMode': () => inHome('status').finally(() => (process.exitCode = undefined)),
  'command.ready': () =>
    formatReadyShop(
      new Home(homeWith({ DEMO_SHOPPER_PASSWORD: 'demo', ADMIN_DIR: '/admin' }, { demo: 'loaded' })),
    ),
  'command.destroy': () => inHome('destroy'),
  'command.backupRefused': [
    () => inHome('backup', folderWith()),
    () => inHome('backup', join(folderWith(), 'missing/shop.tar.gz')),
  ],
  'command.badArchive': () => inEmptyHome('restore', file('shop.tar.gz', 'not an archive')),
  'command.restoreRefused': () => inHome('restore', 'shop.tar.gz'),
  'command.mysqlUnusable': async () => {
    const url = `mysql://me@127.0.0.1:${await deadServer()}/shop`;
    return huojia(
      'backup',
      join(folderWith(), 'shop.tar.gz'),
      '--home',
      homeWith({ PRODUCT_MYSQL_URL: url, EXTERNAL_MYSQL_URL: url }),
    );
  },
  'command.backupNotice': () => {
    jest.spyOn(Databases.prototype, 'serverProduct').mockResolvedValue('MariaDB');
    jest.spyOn(Databases.prototype, 'hasTables').mockResolvedValue(true);
    jest.spyOn(Databases.prototype, 'dump').mockImplementation(async (path) => writeFileSync(path, ''));
    const home = homeWith({ PRODUCT_MYSQL_URL: 'mysql://unused/shop', BACKUP_MYSQL_PASSWORD: 'unused' });
    return huojia('backup', join(folderWith(), 'shop.tar.gz'), '--home', home);
  },
  'command.shopUnavailable': [
    async () =>
      huojia('search', '杯', '--home', homeWith({ HUOJIA_URL: `http://127.0.0.1:${await deadServer()}` })),
    async () => huojia('search', '杯', '--home', homeWith({ HUOJIA_URL: await jsonServer(() => ({}), 502) })),
  ],
  'command.shopRefused': async () => huojia('search', '杯', '--home', await refusingShop()),
  'command.notYetSearchable': async () =>
    loadDemoShop({ settings: new Home(await shopThat(ok)).settings(), picturesFolder: folderWith() }),
  'command.jobStopped': () => reindexUntil({ state: 'failed', error: 'disk full' }),
  'command.unindexable': () =>
    reindexUntil({
      outcome: {
        checked: 1,
        missing: 0,
        stale: 0,
        extra: 0,
        repaired: 0,
        examples: [],
        stalled: null,
        unindexable: 21,
        unindexableExamples: [{ id: '7', reason: 'price is negative' }],
      },
    }),
  'command.priceSheet': [
    () => inEmptyHome('prices', 'schedule', join(folderWith(), 'missing.csv'), '--end', '2099-01-01'),
    () => schedule(),
  ],
  'command.judgments': ['{', '[]', '{"gains": 1}', '{"query": "杯", "gains": {}}', Buffer.from([0xff])].map(
    (content) => () => inHome('eval', file('queries.jsonl', content)),
  ),
});

it("gives a script the code and parameters of an error, and the shop's own where it refused", async () => {
  const home = folderWith();
  const noShop = await capture(() => huojia('status', '--json', '--home', home));
  expect(JSON.parse(noShop.stdout)).toEqual({
    error: noShop.stderr.trim(),
    code: 'command.noShop',
    params: { home },
  });

  const refused = await capture(() => schedule('--json'));
  expect(JSON.parse(refused.stdout)).toEqual({
    error: '第 3 行：价格：不能小于 1\n没有创建定时调价，请改正后重试。',
    code: 'input.tooSmall',
    params: { min: 1 },
    errors: [TOO_LOW],
  });
  expect([noShop.result, refused.result]).toEqual([1, 1]);
});

it.each([
  [['up', '--port', 'x'], '`--port` 不能是“x”。请填写 1 到 65535 之间的整数。'],
  [['stauts'], '没有 `stauts` 这个命令。是不是想用 `status`？'],
  [['restart', 'shop'], '`name` 不能是“shop”。可选的值有 `gateway, product,'],
])('names the mistake in %j, and exits with 2', async (args, text) => {
  expect(await capture(() => inEmptyHome(...args))).toEqual({
    result: 2,
    stdout: '',
    stderr: expect.stringContaining(text),
  });
});

it('prints help with no error', async () => {
  expect(await capture(() => huojia('--help'))).toEqual({
    result: 0,
    stdout: expect.stringContaining('Usage'),
    stderr: '',
  });
});

it('has Chinese text for each kind of each code, which quotes whatever may be English', () => {
  const numbers =
    /^(max|limit|port|ports|restarts|embedded|pending|megabytes|id|count|line|days|needed|shards|free|value)$/;
  const worded = /^(cause|causes|advice|expected|list)$/;
  // A list of one value reads as that value does, so it stands for either.
  const sampleOf = (name) => [numbers.test(name) ? 1 : worded.test(name) ? '原因' : 'english'];
  const params = new Proxy({}, { get: (_, name) => sampleOf(name) });
  const wordings = Object.entries(AREAS.command).flatMap(([code, { kinds = {} }]) =>
    code === 'command.ready' ? [] : Object.values(kinds),
  );

  expect(wordings.length).toBeGreaterThan(100);
  for (const { zh } of wordings) expectChinese(`例：${zh(params)}`);
});
