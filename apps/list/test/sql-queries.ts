/** Seeded goods, and seeded queries that MySQL and the index should give the same rows for. */

const TITLES = [
  '100%棉 毛巾',
  '1000棉签',
  '30*40 画框',
  '30x40 画框',
  'USB-C 线',
  'usb-c 线',
  "Tia's",
  'a_b?',
  'a\\b',
  '茶😀',
  '茶\uff5e',
  '茶',
];
const BRANDS = ['A', 'a甲', '远山', '"青禾"'];
const PRICES = [0.01, 9.9, 10, 19.99, 20, 99.99, 100, 250.5, 1999];
const COLOURS = ['红', '蓝"色'];
export const TIMES = [
  '2026-01-01 00:00:00',
  '2025-12-31 23:59:59',
  '2026-01-01 07:59:59',
  '2026-02-28 16:00:00',
  '2024-02-29 12:00:00',
];

export const seededGoods = (random, prefix) =>
  Array.from({ length: 120 }, (_, n) => ({
    title: TITLES[n % TITLES.length],
    brand: random.pick([...BRANDS.map((brand) => prefix + brand), null]),
    category: random.pick(['家居 > 日用', '家居 > 装饰', '数码 > 线材']),
    price: random.pick(PRICES),
    stock: random.pick([0, 3, 3]),
    saleCount: random.int(0, 4),
    commentCount: random.pick([0, 7, 1000]),
    image: random.pick(['/a.jpg', '/b.jpg', null]),
    onSale: n % 11 > 0,
    'attr:色调': random.pick([...COLOURS, null]),
  }));

const quote = (text) => `'${text.replaceAll('\\', '\\\\').replaceAll("'", "''")}'`;

/** `kept` is a condition that keeps to the test's own goods. */
export function seededQuery(random, prefix, kept) {
  const maybe = (text, share = 2) => (random.int(1, share) === 1 ? text : '');
  const several = (most, make) => Array.from({ length: random.int(1, most) }, make);
  const days = ["'2026-01-01'", "'2025-12-31'", "'2026-02-28'"];
  const literals = {
    title: TITLES.map(quote),
    tmName: [...BRANDS.map((brand) => quote(prefix + brand)), "''"],
    category2Name: ["'家居'", '"数码"'],
    defaultImg: ["'/a.jpg'"],
    price: [...PRICES, 19.995, -1, "'10'", '1e2', '19.990000000000000', '1e-2'],
    saleCount: [0, 1, 2, 2.5, 4, 99_999_999_999],
    tmId: [0, 1e9],
    inStock: [0, 1, 'TRUE', 'FALSE', 2],
    createTime: [...TIMES.map(quote), ...days],
    'DATE(createTime)': days,
    'YEAR(createTime)': [2024, 2025, 2026],
  };

  function test(subject, values) {
    const value = () => (random.int(1, 14) === 1 ? 'NULL' : random.pick(values));
    const operator = random.pick(['=', '<>', '!=', '<', '<=', '>', '>=']);
    return random.pick([
      () => `${subject} ${operator} ${value()}`,
      () => `${value()} ${operator} ${subject}`,
      () => `${subject} ${maybe('NOT ')}IN (${several(3, value).join(', ')})`,
      () => `${subject} ${maybe('NOT ')}BETWEEN ${value()} AND ${value()}`,
      () => `${subject} IS ${maybe('NOT ')}NULL`,
    ])();
  }
  function rowTest() {
    const pieces = [
      '%',
      '%',
      '_',
      '100',
      '30*',
      '棉',
      'USB',
      '?',
      '茶',
      '\\%',
      '\\_',
      '#%',
      '#_',
      'a',
      "''",
      '画框',
    ];
    const like = () =>
      `${random.pick(['title', 'title', 'tmName'])} ${maybe('NOT ', 4)}LIKE '${several(3, () => random.pick(pieces)).join('')}${maybe('%')}'`;
    const colour = () => quote(random.pick(COLOURS));
    return random.pick([
      ...Object.entries(literals).map(
        ([subject, values]) =>
          () =>
            test(subject, values),
      ),
      like,
      () => `${like()} ESCAPE '#'`,
      () =>
        `\`attrs.色调\` ${random.pick([`= ${colour()}`, `<> ${colour()}`, `NOT IN (${colour()})`, 'IS NULL'])}`,
      () => random.pick(['inStock', '1 = 1', 'saleCount']),
    ])();
  }
  function condition(leaf, depth) {
    const part = () =>
      maybe('NOT ', 4) + (depth > 0 && random.int(1, 3) === 1 ? `(${condition(leaf, depth - 1)})` : leaf());
    return several(4, part).reduce((left, right) => `${left} ${random.pick(['AND', 'OR', 'or'])} ${right}`);
  }

  const from = `FROM goods WHERE ${kept}${maybe(' ', 6) || ` AND (${condition(rowTest, 2)})`}`;
  const columns = Object.keys(literals).filter((name) => !name.includes('('));
  const derived = [
    'DATE(createTime)',
    'YEAR(createTime)',
    "DATE_FORMAT(createTime, '%Y-%m')",
    'FLOOR(price / 100) * 100',
    'FLOOR(price / 0.5)',
    'INTERVAL(price, 10, 19.99, 200)',
    "DATE_FORMAT(createTime, '%Y-%m-%d %H')",
    'FLOOR(saleCount / 2)',
  ];
  const ordered = (first, tieBreakers) => {
    const order = [...first, ...tieBreakers].map((each) => each + random.pick(['', ' ASC', ' DESC']));
    const [count, offset] = [random.int(0, 12), random.int(0, 6)];
    return ` ORDER BY ${order.join(', ')}${random.pick(['', ` LIMIT ${count}`, ` LIMIT ${offset}, ${count}`, ` LIMIT ${count} OFFSET ${offset}`])}`;
  };
  const keys = random.sample([...columns, ...derived], random.int(1, 3));
  const named = keys.map((key, position) => `${key} AS k${position}`);
  const aliases = keys.map((_, position) => `k${position}`);
  const numeric = () => random.pick(['price', 'saleCount', 'commentCount', 'inStock']);
  const measure = () =>
    random.pick([
      'COUNT(*)',
      `COUNT(${maybe('DISTINCT ')}${random.pick(columns)})`,
      `SUM(${numeric()})`,
      `MAX(${numeric()})`,
    ]);
  const aggregates = several(3, (_, position) => {
    const any = random.pick([
      measure(),
      `AVG(${numeric()})`,
      `ROUND(${random.pick(['AVG', 'SUM'])}(${numeric()}), ${random.int(0, 2)})`,
      `${random.pick(['MIN', 'MAX'])}(${random.pick(columns)})`,
    ]);
    return `${any} AS v${position}`;
  });

  return random.pick([
    () =>
      `SELECT ${random.pick(['*', `id, ${named.join(', ')}`])} ${from}${maybe(ordered(random.sample(columns, 2), ['id']))}`,
    () => `SELECT DISTINCT ${named.join(', ')} ${from}${maybe(ordered([], aliases))}`,
    () => `SELECT ${aggregates.join(', ')} ${from}`,
    () => {
      const groupTest = () =>
        random.pick([() => test(measure(), [0, 1, 3, 10, 19.99, 200]), () => `k0 IS ${maybe('NOT ')}NULL`])();
      const by = random.pick([keys, aliases, keys.map((_, position) => position + 1)]).join(', ');
      return `SELECT ${[...named, ...aggregates].join(', ')} ${from} GROUP BY ${by}${maybe(` HAVING ${condition(groupTest, 1)}`)}${maybe(ordered([measure()], aliases))}`;
    },
  ])();
}
