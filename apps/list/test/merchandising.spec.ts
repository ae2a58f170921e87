import { QUEUES } from '@huojia/platform/messaging';
import { asStaff, call, dataOf, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { index } from '@huojia/testkit/index-tools';
import { listSql, withChannel } from '@huojia/testkit/servers';
import { idsOf, uniqueName } from '@huojia/testkit/stock';
import { hash } from 'node:crypto';
import { catalogue, stock, useList, withList } from './list-service';

useList();

const admin = (path, body, method) => dataOf(asStaff(`/admin/list/${path}`, body, method));
const undo = [];
const remove = (path) => admin(path, undefined, 'DELETE');

async function add(list, body) {
  const { id } = await admin(list, body);
  const paths = id ? [`${list}/${id}`] : body.words.map((word) => `${list}/${encodeURIComponent(word)}`);
  undo.push(...paths);
  return paths[0];
}

afterEach(async () => {
  for (const path of undo.splice(0)) await asStaff(`/admin/list/${path}`, undefined, 'DELETE');
});

const titled = (...titles) => stock(titles.map((title) => ({ title })));

describe('the dictionary', () => {
  it('makes a word whole, and reindexes just the goods that contain it', async () => {
    const { within, ids } = await titled('云栖竹径 茶具', '竹径 云栖 茶具', '茶具');
    const keyword = '云栖竹径';
    const documents = () => Promise.all(ids.map((id) => index.read(id)));
    const wordsOfFirst = async () => (await documents())[0].titleWords;
    expect((await search({ ...within, keyword })).total).toBe(2);
    const before = await documents();

    const path = await add('dictionary', { words: ['雲棲竹徑'] });

    expect(idsOf(await search({ ...within, keyword }))).toEqual([ids[0]]);
    await eventually(async () => expect(await wordsOfFirst()).toEqual(['云栖竹径', '茶具']));
    expect((await documents()).slice(1)).toEqual(before.slice(1));
    expect(await admin('dictionary', { words: [keyword] })).toEqual({ added: 0 });
    expect(await admin('dictionary')).toEqual(['雲棲竹徑']);

    await remove(path);
    expect((await search({ ...within, keyword })).total).toBe(2);
    await eventually(async () => expect(await wordsOfFirst()).toEqual(before[0].titleWords));
  });
});

it('need not find a stop word, unless the query is nothing else', async () => {
  const { within, ids } = await titled('红色围巾', '包邮 帽子');
  expect(idsOf(await search({ ...within, keyword: '红色的围巾' }))).toEqual([ids[0]]);
  expect((await search({ ...within, keyword: '围巾 包邮' })).match).toBe('related');

  await add('stopWords', { words: ['包邮'] });

  expect(await search({ ...within, keyword: '围巾 包邮' })).toMatchObject({ match: 'exact', total: 1 });
  expect(idsOf(await search({ ...within, keyword: '包邮' }))).toEqual([ids[1]]);
});

describe('synonyms', () => {
  it('are exact, marked, and ranked after the word itself', async () => {
    const { within, ids } = await titled(
      '西红柿 种子',
      '番茄 种子',
      '西红柿酱',
      'Trail Sneakers',
      'Trail Running Shoes',
    );
    await add('synonyms', { words: ['番茄', '西红柿'] });
    await add('synonyms', { words: ['running shoes', 'sneakers'] });
    const find = (keyword) => search({ ...within, keyword });

    const seeds = await find('番茄种子');
    expect(idsOf(seeds)).toEqual([ids[1], ids[0]]);
    expect(seeds.goodsList[1].titleHtml).toBe('<em>西红柿</em> <em>种子</em>');
    expect(idsOf(await find('番茄酱'))).toEqual([ids[2]]);
    expect(idsOf(await find('trail running shoe'))).toEqual([ids[4], ids[3]]);
    expect((await find('sneaker')).total).toBe(2);
  });

  it('can go one way, and be replaced', async () => {
    const { within } = await titled('水果 礼盒', '荔枝 礼盒');
    const totals = () =>
      Promise.all(['水果', '荔枝'].map(async (keyword) => (await search({ ...within, keyword })).total));

    const path = await add('synonyms', { words: ['水果', '荔枝'], oneWay: true });
    expect(await totals()).toEqual([2, 1]);
    await admin(path, { words: ['水果', '荔枝'] }, 'PUT');
    expect(await totals()).toEqual([2, 2]);
  });

  it('are not added twice, in any order or case', async () => {
    const path = await add('synonyms', { words: ['Sofa', '沙发'] });
    expect(await add('synonyms', { words: ['沙发', 'sofa'] })).toBe(path);
    expect(await admin('synonyms')).toHaveLength(1);
  });

  it("are loaded and saved in Solr's format", async () => {
    const { within, ids } = await titled('马铃薯 片', '荔枝 礼盒');
    await add('synonyms', { words: ['旧', '老'] });
    const text = '# 食品\n土豆，马铃薯\n水果 => 荔枝\n';

    expect(await admin('synonyms/solr', { text })).toEqual({ added: 2, unchanged: 0, removed: 0 });
    expect(idsOf(await search({ ...within, keyword: '土豆' }))).toEqual([ids[0]]);
    expect(
      (await asStaff('/admin/list/synonyms/solr', { text: 'a, b\nc', replace: true })).message,
    ).toContain('line 2');
    expect(await admin('synonyms/solr', { text, replace: true })).toEqual({
      added: 0,
      unchanged: 2,
      removed: 1,
    });
    expect(await admin('synonyms/solr')).toEqual({ text: '土豆, 马铃薯\n水果 => 水果, 荔枝\n' });
    await admin('synonyms/solr', { text: '', replace: true });
  });

  it('leave room in the engine for the longest keyword, with every selection and several full rules', async () => {
    const character = (number) => String.fromCodePoint(0x5400 + number);
    const words = Array.from({ length: 200 }, (_, number) => character(number));
    for (let group = 0; group < 4; group += 1)
      await add('synonyms', { words: words.slice(group * 50, group * 50 + 50) });
    const keyword = words.join('');
    const numbers = (count, from) => Array.from({ length: count }, (_, position) => from + position);
    const boost = numbers(50, 2000).map((skuId) => ({ skuId: 1e9 + skuId, factor: 2 }));
    await add('rules', { query: keyword, pin: numbers(20, 1e9), hide: numbers(500, 1e9 + 100), boost });
    for (const [index, condition] of [{ everywhere: true }, { queryContains: words[0] }].entries()) {
      const values = numbers(50, 0).map((n) => ({ attrId: 1, attrValue: `${index}:${n}`, factor: 2 }));
      await add('rules', { ...condition, pinSpus: numbers(20, 100 * index + 1), boost: values });
    }
    const { within } = await titled(words.slice(0, 120).join(''));
    const selections = {
      props: numbers(100, 0).map((n) => `${(n % 30) + 1}:v${n}:n`),
      trademark: numbers(16, 1),
    };

    expect(await search({ ...within, keyword })).toMatchObject({ match: 'related', total: 1 });
    expect(await search({ ...within, keyword, ...selections, groupBy: 'spu' })).toMatchObject({ total: 0 });
  });
});

describe('a rule', () => {
  it('pins, hides and boosts goods, for its query however it is written', async () => {
    const { within, ids } = await titled(
      '露营灯',
      '露营灯 充电',
      '露营灯 充电 复古',
      '露营灯 旧款',
      '帐篷',
      '折叠椅',
    );
    await add('rules', {
      query: '露营 燈',
      pin: [ids[5], ids[4]],
      hide: [ids[3]],
      boost: [{ skuId: ids[2], factor: 3 }],
    });

    const found = await search({ ...within, keyword: '露营灯' });
    expect(idsOf(found)).toEqual([ids[5], ids[4], ids[2], ids[0], ids[1]]);
    expect(found).toMatchObject({ total: 5, relatedList: [] });
    expect(idsOf(await search({ ...within, keyword: '露营灯', priceMin: 11 }))).toEqual([]);
    expect(idsOf(await search({ ...within, keyword: '露营' }))).toEqual([ids[0], ids[1], ids[3], ids[2]]);
  });

  it('does not stop its query from being read as pinyin', async () => {
    const { within, ids } = await titled('睡袋', '防潮垫');
    await add('rules', { query: 'shuidai', pin: [ids[1]] });
    expect(idsOf(await search({ ...within, keyword: 'shuidai' }))).toEqual([ids[1], ids[0]]);
  });
});

it('takes effect on every instance of list with no restart', async () => {
  const { within, ids } = await titled('凤梨酥', '菠萝干');
  await withList({}, async ({ url }) => {
    const onOtherInstance = async () =>
      idsOf(await dataOf(call(`${url}/api/list`, { ...within, keyword: '菠萝' })));
    expect(await onOtherInstance()).toEqual([ids[1]]);

    await add('synonyms', { words: ['菠萝', '凤梨'] });
    await add('rules', { query: '菠萝', hide: [ids[1]] });

    await eventually(async () => expect(await onOtherInstance()).toEqual([ids[0]]));
  });
});

it('explains with the rule that another instance has just saved', async () => {
  const { ids } = await titled('竹篮', '竹筐');
  const keyword = uniqueName();
  await add('rules', { query: keyword, pin: [ids[0]] });
  const actions = { pin: ids, hide: [], boost: [] };
  await listSql('UPDATE query_rule SET actions = ? WHERE query = ?', [JSON.stringify(actions), keyword]);
  await listSql('UPDATE index_state SET controls_version = controls_version + 1');

  expect((await admin('explain', { keyword })).rule).toMatchObject(actions);
});

it('explains how a query was parsed, and accounts for each score', async () => {
  const { within, ids } = await stock([
    { title: '远山 X9 手机', saleCount: 20 },
    { title: '适用远山X9 保护套' },
    { title: '远山 X8 Wireless' },
  ]);
  await add('rules', { query: 'yuanshan的x9', boost: [{ skuId: ids[1], factor: 1.5 }] });
  const explain = (keyword) => admin('explain', { ...within, keyword });

  const explanations = [await explain('yuanshan的x9'), await explain('远山 x9'), await explain('wirel')];

  expect(explanations[0]).toMatchObject({
    parts: [
      { text: 'yuanshan', alsoAs: expect.arrayContaining([{ as: 'pinyin', text: 'yuan shan' }]) },
      { text: 'x9' },
    ],
    stopWords: ['的'],
    rule: { query: 'yuanshan的x9' },
    total: 2,
  });
  expect(explanations[1].hits).toMatchObject([
    { id: ids[0], tier: 'exact', factors: [{ reason: 'popularity' }] },
    {
      id: ids[1],
      tier: 'exact',
      factors: [{ factor: 1 }, { reason: 'is for what the query names', factor: 0.5 }],
    },
    { id: ids[2], tier: 'related' },
  ]);
  expect(explanations[2]).toMatchObject({ match: 'related', hits: [{ id: ids[2] }] });
  for (const { score, terms, factors } of explanations.flatMap(({ hits }) => hits)) {
    const sum = terms.reduce((total, term) => total + term.score, 0);
    expect(score).toBeGreaterThan(0);
    expect(factors.reduce((product, { factor }) => product * factor, sum)).toBeCloseTo(score, 3);
  }
});

it.each([
  ['dictionary', { words: ['好词', '！！'] }, 'words[1]: must hold a letter'],
  ['stopWords', { words: ['长'.repeat(51)] }, 'words[0]: must have at most 50 characters'],
  ['stopWords', { words: Array.from({ length: 2001 }, (_, n) => `w${n}`) }, 'the list holds at most 2000'],
  ['synonyms', { words: ['同', '同'] }, 'words: must hold at least two different words'],
  ['rules', { query: '灯' }, 'must name a SKU'],
  ['rules', { query: '灯', pin: [1], hide: [1] }, 'names SKU 1 more than once'],
  ['rules', { query: '灯', boost: [{ skuId: 1, factor: 0 }] }, 'boost[0].factor: must be at least 0.01'],
  ['rules', { pin: [1] }, 'must say where it applies'],
  ['rules', { query: '灯', pin: [404] }, 'skuId: there is no SKU 404'],
  ['rules', { category3Id: 404, hideSpus: [1] }, 'there is no third-level category 404'],
  ['rules', { collectionId: 404, pinSpus: [1] }, 'there is no collection 404'],
  ['rules', { query: '灯', bury: [{ tmId: 1, tag: '旧' }] }, 'bury[0]: must have one of'],
  ['rules', { query: '灯', pin: [{ tag: '新', position: 2 }] }, 'pin[0].position: is only for'],
  ['rules', { query: '灯', pin: [1], startTime: 2e12, endTime: 1.9e12 }, 'endTime: must be after startTime'],
  [
    'rules',
    { query: '灯', pin: [1], startTime: '2027-11-11 00:00' },
    'startTime: must be a time with its offset',
  ],
  ['rules', { everywhere: true, redirect: '/' }, 'cannot redirect everywhere'],
  ...['javascript:alert(1)', '//example.com', '/\\example.com', '/\t/example.com', 'example.com'].map(
    (redirect) => ['rules', { query: '灯', redirect }, 'redirect: must be a path'],
  ),
  ['collections', { slug: 'a/b', title: '灯', search: {} }, 'slug: may have only'],
  ['collections', { slug: 'Inner', title: '灯', search: {} }, 'slug: must not be "inner"'],
  ['collections', { slug: 'a', title: '灯', search: { order: '9' } }, 'search.order: must be 1 to'],
  ['collections', { slug: 'a', title: '灯', search: { tag: '灯' } }, 'search.tag'],
  ['collections', { slug: 'a', title: '灯', search: { trademark: 404 } }, 'there is no brand 404'],
  ['banners', { collectionId: 404 }, 'there is no collection 404'],
])('rejects a bad entry for %s, and changes nothing (%#)', async (list, body, message) => {
  catalogue.unknownIds.add(404);
  const before = await admin(list);
  expect(await asStaff(`/admin/list/${list}`, body)).toMatchObject({
    code: 201,
    message: expect.stringContaining(message),
  });
  expect(await admin(list)).toEqual(before);
});

it('takes back a rule and a synonym group as they were read, ids included', async () => {
  const query = uniqueName();
  const { id: ruleId } = await dataOf(asStaff('/admin/list/rules', { query, pin: [1, 2] }));
  const { id: groupId } = await dataOf(asStaff('/admin/list/synonyms', { words: [query, `${query}x`] }));
  const read = async (list, id) =>
    (await dataOf(asStaff(`/admin/list/${list}`))).find((each) => each.id === id);
  const rule = { ...(await read('rules', ruleId)), pin: [2, 1] };
  const group = { ...(await read('synonyms', groupId)), oneWay: true };

  await dataOf(asStaff('/admin/list/rules', rule));
  await dataOf(asStaff(`/admin/list/synonyms/${groupId}`, group, 'PUT'));
  expect([await read('rules', ruleId), await read('synonyms', groupId)]).toEqual([rule, group]);
  for (const path of [`rules/${ruleId}`, `synonyms/${groupId}`])
    await dataOf(asStaff(`/admin/list/${path}`, undefined, 'DELETE'));
});

describe('an entry in half-width kana that the last release stored', () => {
  const word = 'ﾊﾞｯｸﾞ';
  // That release left each voicing mark as a character of its own.
  const oldDigest = hash('sha256', word.normalize('NFKD')).slice(0, 32);
  const storeRule = (digest, query, skuId) =>
    listSql('INSERT INTO query_rule (folded, query, actions) VALUES (?, ?, ?)', [
      digest,
      query,
      JSON.stringify({ pin: [skuId], hide: [], boost: [] }),
    ]);

  it.each([
    ['dictionary', 'dictionary_word'],
    ['stopWords', 'stop_word'],
    ['blockedSuggestions', 'blocked_suggestion'],
  ])('is not added twice to %s, and can be deleted', async (list, table) => {
    const before = await admin(list);
    await listSql('INSERT INTO ?? (folded, word) VALUES (?, ?)', [table, oldDigest, word]);

    expect(await admin(list, { words: [word] })).toEqual({ added: 0 });
    await remove(`${list}/${encodeURIComponent(word)}`);

    expect(await admin(list)).toEqual(before);
  });

  it.each([word, 'バッグ'])(
    'is replaced by a rule for %s, as is the rule of its other spelling',
    async (query) => {
      await add('rules', { query: 'バッグ', pin: [1] });
      await storeRule(oldDigest, word, 2);

      await add('rules', { query, pin: [3] });

      expect(await admin('rules')).toMatchObject([{ query, pin: [3] }]);
      expect((await admin('explain', { keyword: word })).rule.pin).toEqual([3]);
    },
  );

  it('keeps its id when its rule is replaced', async () => {
    const { insertId } = await storeRule(oldDigest, word, 2);
    expect(await add('rules', { query: word, pin: [3] })).toBe(`rules/${insertId}`);
  });
});

describe('an old link', () => {
  async function merge(...replacements) {
    await withChannel((channel) => {
      const event = { skuIds: [], siblingIds: [], replacements };
      channel.sendToQueue(QUEUES.listEdits.name, Buffer.from(JSON.stringify(event)));
      return channel.waitForConfirms();
    });
  }

  it('to a merged brand finds the goods of the brand that is left, through any number of merges', async () => {
    const brand = uniqueName();
    const { within, ids } = await stock([{ title: '陶壶', brand }, { title: '陶杯' }]);
    const [first, second, kept] = [catalogue.nextId(), catalogue.nextId(), catalogue.idOf('brand', brand)];
    const follow = () => search({ ...within, trademark: `${first}:旧名` });
    expect(idsOf(await follow())).toEqual([]);

    // The first merge is delivered again after the second.
    const firstMerge = { field: 'tmId', from: first, into: second };
    await merge(firstMerge, { field: 'tmId', from: second, into: kept }, firstMerge);

    await eventually(async () => expect(idsOf(await follow())).toEqual([ids[0]]));
    expect((await follow()).trademarkList).toMatchObject([{ tmId: kept, tmName: brand, count: 1 }]);
  });

  it('to a merged category finds the goods of the category that is left', async () => {
    const { within, ids } = await titled('陶壶');
    const from = catalogue.nextId();

    await merge({ field: 'category1Id', from, into: within.category1Id });

    await eventually(async () => expect(idsOf(await search({ category1Id: from }))).toEqual(ids));
  });
});
