import { SeededRandom } from '@huojia/platform/runtime';
import { progress, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { stringify } from 'csv-stringify/sync';
import { range } from 'es-toolkit';
import { appendFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { phraseGenerator, readColumn } from '../texts';
import { zipfSampler } from '../zipf';
import { TitleMixer } from './title-mixer';

const GENERATED_TITLES = 35_000;
const LEAVES = 300;
const LEAVES_PER_MIDDLE = 6;
const MIDDLES_PER_TOP = 5;
const BRANDS = 2000;
const BRANDS_PER_LEAF = 40;
const ATTRIBUTES = 40;
const ATTRIBUTES_PER_LEAF = 4;
const VALUES = 12;
const ROWS_PER_WRITE = 10_000;
/** A product has one of these numbers of SKUs, which is 2.4 on average. */
const VARIANT_COUNTS = [1, 1, 1, 1, 2, 2, 3, 3, 4, 6];
const COLOURS = ['黑色', '白色', '红色', '蓝色', '绿色', '黄色', '灰色', '紫色', '粉色', '棕色'];

type Cell = string | number;

/** A third-level category, with generators for its brands and attribute values. */
interface Leaf {
  path: string;
  brand: () => number;
  values: () => string[];
}

export function loadTitles(file: string | undefined): string[] {
  if (file) return readColumn(file, 'title').map((title) => Array.from(title).slice(0, 200).join(''));
  const phrase = phraseGenerator();
  return range(GENERATED_TITLES).map(() => phrase(12));
}

/**
 * Generates and imports goods for the search benchmarks. Each product has a title of its own, and each category has
 * its own brands and attributes, all with Zipf distributions. A product's variants differ in colour, which ends their titles.
 */
export class CatalogueGenerator {
  private readonly random = new SeededRandom('catalogue');
  private readonly titles: TitleMixer<Leaf>;
  private readonly rows = this.generateRows();
  private size = 0;

  /** @param variants how many SKUs each product has. By default it has from one to six */
  constructor(
    titles: readonly string[],
    private readonly variants?: number,
  ) {
    const { random } = this;
    const anyBrand = zipfSampler(random, range(BRANDS));
    const anyValue = zipfSampler(random, range(VALUES));
    const anyLeaf = zipfSampler(
      random,
      range(LEAVES).map((leaf): Leaf => {
        const middle = leaf % (LEAVES / LEAVES_PER_MIDDLE);
        const attributes = range(ATTRIBUTES_PER_LEAF).map(
          (n) => (middle + n * (1 + (leaf % 7))) % ATTRIBUTES,
        );
        return {
          path: `大类${middle % (LEAVES / LEAVES_PER_MIDDLE / MIDDLES_PER_TOP)} > 中类${middle} > 小类${leaf}`,
          brand: zipfSampler(random, range(BRANDS_PER_LEAF).map(anyBrand)),
          values: (): string[] =>
            range(ATTRIBUTES).map((n) => (attributes.includes(n) ? `规格${anyValue()}` : '')),
        };
      }),
    );
    this.titles = new TitleMixer(titles, random, anyLeaf);
  }

  /** Imports SKUs until the shop has `size` of them. Returns the seconds until they were searchable. */
  async growTo(size: number, shop: Pick<ScratchShop, 'home' | 'huojia'>): Promise<number> {
    const path = join(shop.home, 'catalogue.csv');
    await writeFile(
      path,
      stringify([
        [
          'sku',
          'product',
          'title',
          'brand',
          'category',
          'price',
          'stock',
          ...range(ATTRIBUTES).map((n) => `attr:参数${n}`),
          'attr:颜色',
        ],
      ]),
    );
    progress(`Importing ${size - this.size} SKUs…`);
    while (this.size < size) {
      const rows = range(Math.min(ROWS_PER_WRITE, size - this.size)).map(() => [
        `S${++this.size}`,
        ...this.rows.next().value,
      ]);
      await appendFile(path, stringify(rows));
    }
    const startedAt = performance.now();
    await shop.huojia('import', path);
    await rm(path);
    return (performance.now() - startedAt) / 1000;
  }

  /** Yields each SKU's cells, except for its code. */
  private *generateRows(): Generator<Cell[], never> {
    const { random } = this;
    for (let product = 1; ; product++) {
      const { title, category } = this.titles.next();
      const brand = `品牌${category.brand()}`;
      const values = category.values();
      const basePrice = 10 ** (4 * random.float());
      const variants = this.variants ?? random.pick(VARIANT_COUNTS);
      for (const colour of variants > 1 ? random.sample(COLOURS, variants) : ['']) {
        const price = Math.round(basePrice * random.int(100, 120)) / 100;
        const stock = random.int(0, 19);
        yield [
          `P${product}`,
          `${title} ${colour}`.trim(),
          brand,
          category.path,
          price,
          stock,
          ...values,
          colour,
        ];
      }
    }
  }
}
