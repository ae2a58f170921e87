/** Seeded goods, and seeded queries that MySQL and the index should answer alike. */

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

export const seededGoods = (dice, prefix) =>
  Array.from({ length: 120 }, (_, n) => ({
    title: TITLES[n % TITLES.length],
    brand: dice.one([...BRANDS.map((brand) => prefix + brand), null]),
    category: dice.one(['家居 > 日用', '家居 > 装饰', '数码 > 线材']),
    price: dice.one(PRICES),
    stock: dice.one([0, 3, 3]),
    saleCount: dice.between(0, 4),
    commentCount: dice.one([0, 7, 1000]),
    image: dice.one(['/a.jpg', '/b.jpg', null]),
    onSale: n % 11 > 0,
    'attr:色调': dice.one([...COLOURS, null]),
  }));

const quote = (text) => `'${text.replaceAll('\\', '\\\\').replaceAll("'", "''")}'`;

/** `kept` is a condition that keeps to the test's own goods. */
export function seededQuery(dice, prefix, kept) {
  const maybe = (text, share = 2) => (dice.between(1, share) === 1 ? text : '');
  const several = (most, make) => Array.from({ length: dice.between(1, most) }, make);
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
    const value = () => (dice.between(1, 14) === 1 ? 'NULL' : dice.one(values));
    const operator = dice.one(['=', '<>', '!=', '<', '<=', '>', '>=']);
    return dice.one([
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
      `${dice.one(['title', 'title', 'tmName'])} ${maybe('NOT ', 4)}LIKE '${several(3, () => dice.one(pieces)).join('')}${maybe('%')}'`;
    const colour = () => quote(dice.one(COLOURS));
    return dice.one([
      ...Object.entries(literals).map(
        ([subject, values]) =>
          () =>
            test(subject, values),
      ),
      like,
      () => `${like()} ESCAPE '#'`,
      () =>
        `\`attrs.色调\` ${dice.one([`= ${colour()}`, `<> ${colour()}`, `NOT IN (${colour()})`, 'IS NULL'])}`,
      () => dice.one(['inStock', '1 = 1', 'saleCount']),
    ])();
  }
  function condition(leaf, depth) {
    const part = () =>
      maybe('NOT ', 4) + (depth > 0 && dice.between(1, 3) === 1 ? `(${condition(leaf, depth - 1)})` : leaf());
    return several(4, part).reduce((left, right) => `${left} ${dice.one(['AND', 'OR', 'or'])} ${right}`);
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
    const order = [...first, ...tieBreakers].map((each) => each + dice.one(['', ' ASC', ' DESC']));
    const [count, offset] = [dice.between(0, 12), dice.between(0, 6)];
    return ` ORDER BY ${order.join(', ')}${dice.one(['', ` LIMIT ${count}`, ` LIMIT ${offset}, ${count}`, ` LIMIT ${count} OFFSET ${offset}`])}`;
  };
  const keys = dice.some([...columns, ...derived], dice.between(1, 3));
  const named = keys.map((key, place) => `${key} AS k${place}`);
  const aliases = keys.map((_, place) => `k${place}`);
  const numeric = () => dice.one(['price', 'saleCount', 'commentCount', 'inStock']);
  const measure = () =>
    dice.one([
      'COUNT(*)',
      `COUNT(${maybe('DISTINCT ')}${dice.one(columns)})`,
      `SUM(${numeric()})`,
      `MAX(${numeric()})`,
    ]);
  const aggregates = several(3, (_, place) => {
    const any = dice.one([
      measure(),
      `AVG(${numeric()})`,
      `ROUND(${dice.one(['AVG', 'SUM'])}(${numeric()}), ${dice.between(0, 2)})`,
      `${dice.one(['MIN', 'MAX'])}(${dice.one(columns)})`,
    ]);
    return `${any} AS v${place}`;
  });

  return dice.one([
    () =>
      `SELECT ${dice.one(['*', `id, ${named.join(', ')}`])} ${from}${maybe(ordered(dice.some(columns, 2), ['id']))}`,
    () => `SELECT DISTINCT ${named.join(', ')} ${from}${maybe(ordered([], aliases))}`,
    () => `SELECT ${aggregates.join(', ')} ${from}`,
    () => {
      const groupTest = () =>
        dice.one([() => test(measure(), [0, 1, 3, 10, 19.99, 200]), () => `k0 IS ${maybe('NOT ')}NULL`])();
      const by = dice.one([keys, aliases, keys.map((_, place) => place + 1)]).join(', ');
      return `SELECT ${[...named, ...aggregates].join(', ')} ${from} GROUP BY ${by}${maybe(` HAVING ${condition(groupTest, 1)}`)}${maybe(ordered([measure()], aliases))}`;
    },
  ])();
}
