import { SeededRandom } from '@huojia/platform/runtime';
import { range as countTo } from 'es-toolkit';
import { COLOURS, type Colour } from './colours';
import { toPicture } from './drawings/picture';
import { CLOTHING } from './ranges/clothing';
import { ELECTRONICS } from './ranges/electronics';
import { HOUSEHOLD } from './ranges/household';
import type { Range, Size, Style } from './ranges/range';

const RANGES = [...ELECTRONICS, ...CLOTHING, ...HOUSEHOLD];
const EDITIONS = ['', '', ' Pro', ' Air', ' Max', 'S'];
const SOLD_OUT_SHARE = 0.08;
const ONE_SIZE: Size = { label: '', attributes: {}, priceFactor: 1 };

/** A row of the plain catalogue file, by header. */
export type DemoRow = Readonly<Record<string, string | number>>;

export interface DemoGoods {
  rows: DemoRow[];
  /** SVG text, by file name. */
  pictures: Map<string, string>;
}

interface Product {
  code: string;
  brand: string;
  style: Style;
  title: string;
  description: string;
  attributes: Record<string, string>;
  price: number;
  /** How many of each SKU have been sold, roughly. */
  sales: number;
}

export function makeGoods(): DemoGoods {
  const pictures = new Map<string, string>();
  // Categories take turns, so that the newest goods are not all of one kind.
  const turns = RANGES.flatMap((range) => {
    const names = new Set<string>();
    return countTo(range.productCount).map((index) => {
      const code = `${range.codePrefix}${1001 + index}`;
      const dice = new SeededRandom(code);
      const rows = makeSkus(range, makeProduct(range, code, names, dice), dice, pictures);
      return { turn: index / range.productCount, rows };
    });
  });
  return { rows: turns.sort((one, other) => one.turn - other.turn).flatMap(({ rows }) => rows), pictures };
}

/** @param names Those of the range's products so far, to which this one's is added. */
function makeProduct(range: Range, code: string, names: Set<string>, dice: SeededRandom): Product {
  const brand = dice.one(range.brands);
  const style = dice.one(range.styles);
  const model = range.isNumbered ? `${dice.between(2, 9)}${dice.one(EDITIONS)}` : '';
  const name = `${brand} ${dice.one(range.series)}${model} ${style.noun}`;
  if (names.has(name)) return makeProduct(range, code, names, dice);
  names.add(name);

  const traits = Object.entries(range.traits).map(([trait, values]) => [trait, dice.one(values)] as const);
  const points = dice.some(range.sellingPoints, 3);
  const facts = traits.map(([trait, [value]]) => `${trait}：${value}`);
  const editionFactor = /Pro|Max/.test(model) ? 1.3 : 1;
  return {
    code,
    brand,
    style,
    title: [name, ...traits.flatMap(([, [, , inTitle]]) => inTitle ?? []), ...points.slice(0, 1)].join(' '),
    description: `${name}，${points.join('，')}。${facts.join('；')}。支持七天无理由退换。`,
    attributes: {
      [range.styleAttribute]: style.value,
      ...Object.fromEntries(traits.map(([trait, [value]]) => [trait, value])),
    },
    price: traits.reduce(
      (price, [, [, factor]]) => price * factor,
      style.price * editionFactor * (0.8 + 0.45 * dice.fraction()),
    ),
    // A long tail: most products sell dozens, and a few sell tens of thousands.
    sales: 30 / Math.max(dice.fraction(), 0.004) ** 1.3,
  };
}

function makeSkus(
  range: Range,
  product: Product,
  dice: SeededRandom,
  pictures: Map<string, string>,
): DemoRow[] {
  const { packaging } = product.style;
  const colours = packaging ? [packaging] : dice.some(range.colours, dice.between(2, 4));
  const sizeCount = dice.between(...range.sizesPerProduct);
  const smallest = dice.between(0, range.sizes.length - sizeCount);
  const sizes = sizeCount > 0 ? range.sizes.slice(smallest, smallest + sizeCount) : [ONE_SIZE];

  const pictureOf = (colour: Colour): string => {
    const style = range.styles.indexOf(product.style);
    const name = `${range.name}-${style + 1}-${colour}.svg`;
    if (!pictures.has(name)) pictures.set(name, toPicture(range.draw, style, COLOURS[colour].hex));
    return `/files/demo/${name}`;
  };
  return colours
    .flatMap((colour) => sizes.map((size) => ({ colour, size })))
    .map(({ colour, size }, index) => {
      const colourName = packaging ? '' : COLOURS[colour].name;
      const attributes = { 颜色: colourName, ...size.attributes, ...product.attributes };
      const saleCount = Math.floor(product.sales * (0.2 + dice.fraction()));
      return {
        sku: `${product.code}-${String(index + 1).padStart(2, '0')}`,
        product: product.code,
        title: [product.title, colourName, size.label].filter(Boolean).join(' '),
        brand: product.brand,
        category: range.category,
        price: toShelfPrice(product.price * size.priceFactor),
        stock: dice.fraction() < SOLD_OUT_SHARE ? 0 : dice.between(3, 400),
        image: pictureOf(colour),
        description: product.description,
        saleCount,
        commentCount: Math.floor(saleCount * (0.1 + 0.3 * dice.fraction())),
        ...Object.fromEntries(Object.entries(attributes).map(([name, value]) => [`attr:${name}`, value])),
      };
    });
}

/** 2399, 189 or 59.90. */
function toShelfPrice(price: number): string {
  if (price < 100) return (Math.round(price) - 0.1).toFixed(2);
  const step = price < 1000 ? 10 : 100;
  return (Math.ceil(price / step) * step - 1).toFixed(2);
}

export function toCsv(rows: readonly DemoRow[]): string {
  const headers = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return [headers, ...rows.map((row) => headers.map((header) => row[header] ?? ''))]
    .map((cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join())
    .join('\n');
}
