import type { SeededRandom } from '@huojia/platform/runtime';
import { range } from 'es-toolkit';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { progress } from './run-command';
import type { ScratchShop } from './scratch-shop';

const QUALITIES = '轻薄 加厚 便携 家用 智能 无线 防水 纯棉 复古 静音 大容量 折叠 Pro Max Lite Classic'.split(
  ' ',
);
const THINGS = '手机 耳机 外套 衬衫 水杯 台灯 背包 键盘 跑鞋 雨伞 电饭煲 毛巾 monitor kettle jacket'.split(
  ' ',
);
const FINISHES = '黑色 白色 红色 蓝色 绿色 灰色 金色'.split(' ');
const BRANDS = 40;
const CATEGORIES = 48;
const ATTRIBUTES = range(24);
const VALUES = 6;

export async function importGeneratedCatalogue(
  shop: ScratchShop,
  random: SeededRandom,
  size: number,
): Promise<void> {
  progress(`Importing ${size} SKUs…`);
  await shop.huojia('import', await generateCatalogueFile(shop, random, size));
}

/**
 * Writes a CSV of `size` SKUs on sale, all under ¥10,000. A product has 1 to 5 variants, and 3 of the 24 attributes.
 */
export async function generateCatalogueFile(
  shop: ScratchShop,
  random: SeededRandom,
  size: number,
): Promise<string> {
  const header = ['sku,product,title,brand,category,price,stock', ...ATTRIBUTES.map((n) => `attr:参数${n}`)];
  const lines = [header.join(',')];
  for (let product = 0; lines.length <= size; product++) {
    const brand = `品牌${random.int(1, BRANDS)}`;
    const leaf = random.int(0, CATEGORIES - 1);
    const category = `大类${leaf % 6} > 中类${leaf % 12} > 小类${leaf}`;
    const name = `${brand} ${random.sample(QUALITIES, 3).join('')}${random.pick(THINGS)} X${product}`;
    const [varying, ...others] = random.sample(ATTRIBUTES, 3);
    const shared = new Map(others.map((attribute) => [attribute, `规格${random.int(1, VALUES)}`]));
    for (const variant of random.sample(range(1, VALUES + 1), random.int(1, 5))) {
      const values = ATTRIBUTES.map((n) => (n === varying ? `规格${variant}` : (shared.get(n) ?? '')));
      const title = `${name} ${random.pick(FINISHES)}`;
      const price = random.int(100, 999_999) / 100;
      const stock = random.int(0, 50);
      lines.push(
        [`S${lines.length}`, `P${product}`, title, brand, category, price, stock, ...values].join(','),
      );
    }
  }
  const path = join(shop.home, 'catalogue.csv');
  await writeFile(path, lines.slice(0, size + 1).join('\n'));
  return path;
}
