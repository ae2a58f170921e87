import { SeededRandom } from '@huojia/platform/runtime';
import { range } from 'es-toolkit';
import { COLOURS, type Colour } from './colours';
import { toPicture } from './drawings/picture';
import { CLOTHING } from './product-lines/clothing';
import { ELECTRONICS } from './product-lines/electronics';
import { HOUSEHOLD } from './product-lines/household';
import type { ProductLine, Size, Style } from './product-lines/product-line';

const PRODUCT_LINES = [...ELECTRONICS, ...CLOTHING, ...HOUSEHOLD];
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

/** Generates the demo catalogue and its pictures. Each product is seeded by its code, so the result never varies. */
export function makeGoods(): DemoGoods {
  const pictures = new Map<string, string>();
  // The categories are interleaved, so that the newest goods are not all of one kind.
  const products = PRODUCT_LINES.flatMap((line) => {
    const names = new Set<string>();
    return range(line.productCount).map((index) => {
      const code = `${line.codePrefix}${1001 + index}`;
      const random = new SeededRandom(code);
      const rows = makeSkus(line, makeProduct(line, code, names, random), random, pictures);
      return { position: index / line.productCount, rows };
    });
  });
  return {
    rows: products.sort((one, other) => one.position - other.position).flatMap(({ rows }) => rows),
    pictures,
  };
}

/** @param names the names already used in this product line. The new product's name is added. */
function makeProduct(line: ProductLine, code: string, names: Set<string>, random: SeededRandom): Product {
  const brand = random.pick(line.brands);
  const style = random.pick(line.styles);
  const model = line.isNumbered ? `${random.int(2, 9)}${random.pick(EDITIONS)}` : '';
  const name = `${brand} ${random.pick(line.series)}${model} ${style.noun}`;
  if (names.has(name)) return makeProduct(line, code, names, random);
  names.add(name);

  const traits = Object.entries(line.traits).map(([trait, values]) => [trait, random.pick(values)] as const);
  const points = random.sample(line.sellingPoints, 3);
  const facts = traits.map(([trait, [value]]) => `${trait}：${value}`);
  const editionFactor = /Pro|Max/.test(model) ? 1.3 : 1;
  return {
    code,
    brand,
    style,
    title: [name, ...traits.flatMap(([, [, , inTitle]]) => inTitle ?? []), ...points.slice(0, 1)].join(' '),
    description: `${name}，${points.join('，')}。${facts.join('；')}。支持七天无理由退换。`,
    attributes: {
      [line.styleAttribute]: style.value,
      ...Object.fromEntries(traits.map(([trait, [value]]) => [trait, value])),
    },
    price: traits.reduce(
      (price, [, [, factor]]) => price * factor,
      style.price * editionFactor * (0.8 + 0.45 * random.float()),
    ),
    // Sales have a long tail: most products sell dozens, and a few sell tens of thousands.
    sales: 30 / Math.max(random.float(), 0.004) ** 1.3,
  };
}

function makeSkus(
  line: ProductLine,
  product: Product,
  random: SeededRandom,
  pictures: Map<string, string>,
): DemoRow[] {
  const { packaging } = product.style;
  const colours = packaging ? [packaging] : random.sample(line.colours, random.int(2, 4));
  const sizeCount = random.int(...line.sizesPerProduct);
  const smallest = random.int(0, line.sizes.length - sizeCount);
  const sizes = sizeCount > 0 ? line.sizes.slice(smallest, smallest + sizeCount) : [ONE_SIZE];

  const pictureOf = (colour: Colour): string => {
    const style = line.styles.indexOf(product.style);
    const name = `${line.name}-${style + 1}-${colour}.svg`;
    if (!pictures.has(name)) pictures.set(name, toPicture(line.draw, style, COLOURS[colour].hex));
    return `/files/demo/${name}`;
  };
  return colours
    .flatMap((colour) => sizes.map((size) => ({ colour, size })))
    .map(({ colour, size }, index) => {
      const colourName = packaging ? '' : COLOURS[colour].name;
      const attributes = { 颜色: colourName, ...size.attributes, ...product.attributes };
      const saleCount = Math.floor(product.sales * (0.2 + random.float()));
      return {
        sku: `${product.code}-${String(index + 1).padStart(2, '0')}`,
        product: product.code,
        title: [product.title, colourName, size.label].filter(Boolean).join(' '),
        brand: product.brand,
        category: line.category,
        price: toShelfPrice(product.price * size.priceFactor),
        stock: random.float() < SOLD_OUT_SHARE ? 0 : random.int(3, 400),
        image: pictureOf(colour),
        description: product.description,
        saleCount,
        commentCount: Math.floor(saleCount * (0.1 + 0.3 * random.float())),
        ...Object.fromEntries(Object.entries(attributes).map(([name, value]) => [`attr:${name}`, value])),
      };
    });
}

/** Rounds to a price that a shop would show, such as 2399, 189 or 59.90. */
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
