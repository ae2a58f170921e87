import { progress, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { stringify } from 'csv-stringify/sync';
import { range } from 'es-toolkit';
import { appendFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Chance } from '../chance';
import { phraseMaker, readColumn } from '../texts';

const OWN_TITLES = 35_000;
const [LEAVES, LEAVES_PER_MIDDLE, MIDDLES_PER_TOP] = [300, 6, 5];
const [BRANDS, BRANDS_PER_LEAF] = [2000, 40];
const [ATTRIBUTES, ATTRIBUTES_PER_LEAF, VALUES] = [40, 4, 12];
const ROWS_PER_WRITE = 10_000;

interface Leaf {
  path: string;
  brand: () => number;
  values: () => string[];
}

export function gatherTitles(file: string | undefined): string[] {
  if (file) return readColumn(file, 'title').map((title) => Array.from(title).slice(0, 200).join(''));
  const phrase = phraseMaker();
  return range(OWN_TITLES).map(() => phrase(12));
}

/** Each title belongs to one category, and each category has its own brands and attributes. All are drawn by Zipf's law. */
export class Catalogue {
  private readonly chance = new Chance(7);
  private readonly products;
  private size = 0;

  /** @param variants how many SKUs in a row make one product */
  constructor(
    titles: readonly string[],
    private readonly variants = 1,
  ) {
    const { chance } = this;
    const [anyBrand, anyValue] = [chance.zipf(range(BRANDS)), chance.zipf(range(VALUES))];
    const anyLeaf = chance.zipf(
      range(LEAVES).map((leaf): Leaf => {
        const middle = leaf % (LEAVES / LEAVES_PER_MIDDLE);
        const attributes = range(ATTRIBUTES_PER_LEAF).map(
          (n) => (middle + n * (1 + (leaf % 7))) % ATTRIBUTES,
        );
        return {
          path: `大类${middle % (LEAVES / LEAVES_PER_MIDDLE / MIDDLES_PER_TOP)} > 中类${middle} > 小类${leaf}`,
          brand: chance.zipf(range(BRANDS_PER_LEAF).map(anyBrand)),
          values: (): string[] =>
            range(ATTRIBUTES).map((n) => (attributes.includes(n) ? `规格${anyValue()}` : '')),
        };
      }),
    );
    this.products = titles.map((title) => ({ title, leaf: anyLeaf() }));
  }

  /** Imports as many more SKUs as that takes. Gives the seconds until they were searchable. */
  async growTo(size: number, shop: Pick<ScratchShop, 'home' | 'huojia'>): Promise<number> {
    const { chance } = this;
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
        if (!product || this.size % this.variants === 0) product = { ...chance.one(this.products) };
        const { title, leaf } = product;
        const price = Math.round(100 * 10 ** (4 * chance.fraction())) / 100;
        product.brand ??= leaf.brand();
        const productCode = this.variants > 1 ? `P${Math.floor(this.size / this.variants)}` : '';
        return [
          `S${++this.size}`,
          productCode,
          title,
          `品牌${product.brand}`,
          leaf.path,
          price,
          chance.below(20),
          ...leaf.values(),
        ];
      });
      await appendFile(path, stringify(rows));
    }
    const began = performance.now();
    await shop.huojia('import', path);
    await rm(path);
    return (performance.now() - began) / 1000;
  }
}
