import { SeededRandom } from '@huojia/platform/runtime';
import { progress, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { stringify } from 'csv-stringify/sync';
import { range } from 'es-toolkit';
import { appendFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { phraseGenerator, readColumn } from '../texts';
import { zipfSampler } from '../zipf';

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
 * Generates and imports goods for the search benchmarks. Each title belongs to one category, and each category has its
 * own brands and attributes, all with Zipf distributions.
 */
export class CatalogueGenerator {
  private readonly random = new SeededRandom('catalogue');
  private readonly products;
  private size = 0;

  /** @param variants how many SKUs in a row make one product */
  constructor(
    titles: readonly string[],
    private readonly variants = 1,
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
    this.products = titles.map((title) => ({ title, leaf: anyLeaf() }));
  }

  /** Imports SKUs until the shop has `size` of them. Returns the seconds until they were searchable. */
  async growTo(size: number, shop: Pick<ScratchShop, 'home' | 'huojia'>): Promise<number> {
    const { random } = this;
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
        ],
      ]),
    );
    progress(`Importing ${size - this.size} SKUs…`);
    let product: { title: string; leaf: Leaf; brand?: number } | undefined;
    while (this.size < size) {
      const rows = range(Math.min(ROWS_PER_WRITE, size - this.size)).map(() => {
        if (!product || this.size % this.variants === 0) product = { ...random.pick(this.products) };
        const { title, leaf } = product;
        const price = Math.round(100 * 10 ** (4 * random.float())) / 100;
        product.brand ??= leaf.brand();
        const productCode = this.variants > 1 ? `P${Math.floor(this.size / this.variants)}` : '';
        return [
          `S${++this.size}`,
          productCode,
          title,
          `品牌${product.brand}`,
          leaf.path,
          price,
          random.int(0, 19),
          ...leaf.values(),
        ];
      });
      await appendFile(path, stringify(rows));
    }
    const startedAt = performance.now();
    await shop.huojia('import', path);
    await rm(path);
    return (performance.now() - startedAt) / 1000;
  }
}
