import {
  ExportStamp,
  mapCounters,
  MAX_ATTRIBUTE_COLUMNS,
  type ExportedProduct,
  type ExportedSku,
  type ExportSummary,
  type ImportAttribute,
} from '@huojia/contracts';
import { problem, textOf, type Problem } from '@huojia/messages';
import { formatAttributeList } from '../rows/attribute-list';
import { escapeCategoryName, toText } from '../rows/cells';
import type { Field } from '../rows/headers';
import type { Cell } from './to-csv';

/** The catalogue cannot be exported in the chosen format. The message says why, and what to do. */
export class ExportError extends Error {
  constructor(readonly problem: Problem) {
    super(textOf(problem, 'en'));
  }
}

/** The data for one row: a SKU, or a product that has no SKU, whose row leaves the SKU columns empty. */
type Goods = Omit<ExportedProduct, 'spuOptions'> & Partial<ExportedSku & ExportedProduct>;

const CELLS: Record<
  Exclude<Field, 'spuOptions' | 'moreAttributes' | 'exportStamp'>,
  (goods: Goods) => Cell | null | undefined
> = {
  sku: ({ sku }) => sku,
  barcode: ({ barcode }) => barcode,
  product: ({ product }) => product,
  title: ({ title }) => title,
  brand: ({ brand }) => brand,
  category: ({ category }) => category.map(toText).map(escapeCategoryName).join(' > '),
  price: ({ price }) => price,
  stock: ({ stock }) => stock,
  onSale: ({ onSale }) => (onSale === undefined ? null : Number(onSale)),
  ...mapCounters((counter) => (goods: Goods) => goods[counter]),
  weight: ({ weight }) => weight,
  image: ({ image }) => image,
  images: ({ image, images }) => (images?.length === 1 && images[0] === image ? null : images?.join('\n')),
  description: ({ description }) => description,
  spuName: ({ spuName }) => spuName,
  spuDescription: ({ spuDescription }) => spuDescription,
  spuImages: ({ spuImages }) => spuImages.join('\n'),
  posters: ({ posters }) => posters.join('\n'),
  brandLogo: ({ brandLogo }) => brandLogo,
  // Later columns go last, so that a program which reads the others by position still finds them.
  listPrice: ({ listPrice }) => listPrice,
  scheduledPrice: ({ scheduledPrice }) => scheduledPrice,
  tags: ({ tags }) => tags?.join('\n'),
  variantId: ({ variantId }) => variantId,
};

/** An attribute's cell has one value a line, so a line break within a value is written as a space. An option has one. */
const addValue = (kind: string, cell: string | undefined, value: string): string =>
  kind === 'attr' && cell ? `${cell}\n${toText(value)}` : toText(value);

/** Lays out the columns of one export, and turns each SKU or product into a row of cells. */
export class ExportRows {
  /** The position of each attribute and option among the attribute and option columns. */
  private readonly indexes: ReadonlyMap<string, number>;
  private readonly hasOverflowColumn: boolean;
  private readonly brandsSeen = new Set<string | null>();

  constructor(private readonly summary: ExportSummary) {
    const { optionNames, attributeNames } = summary;
    const columnsOf = (kind: string, names: readonly string[]): string[] =>
      names.slice(0, MAX_ATTRIBUTE_COLUMNS).map((name) => `${kind}:${toText(name)}`);
    const columns = new Set([...columnsOf('option', optionNames), ...columnsOf('attr', attributeNames)]);
    this.indexes = new Map([...columns].map((column, position) => [column, position]));
    this.hasOverflowColumn = Math.max(optionNames.length, attributeNames.length) > MAX_ATTRIBUTE_COLUMNS;
  }

  header(): string[] {
    return [
      ...Object.keys(CELLS),
      ...(this.summary.emptyProductCount > 0 ? ['spuOptions'] : []),
      ...this.indexes.keys(),
      ...(this.hasOverflowColumn ? ['moreAttributes'] : []),
      'exportStamp',
    ];
  }

  cellsOf(goods: Goods): Cell[] {
    const { shop, lastSkuId, emptyProductCount } = this.summary;
    // A brand's logo is written only on the first row of that brand.
    const row = { ...goods, brandLogo: this.brandsSeen.has(goods.brand) ? null : goods.brandLogo };
    this.brandsSeen.add(goods.brand);

    const attributeCells = Array<string>(this.indexes.size).fill('');
    const placeAll = (kind: string, values: readonly ImportAttribute[] = []): ImportAttribute[] => {
      const unplaced: ImportAttribute[] = [];
      for (const { name, value } of values) {
        const position = this.indexes.get(`${kind}:${toText(name)}`);
        if (position !== undefined)
          attributeCells[position] = addValue(kind, attributeCells[position], value);
        else if (this.hasOverflowColumn) unplaced.push({ name, value });
        else throw new ExportError(problem('export.newAttribute', { name }));
      }
      return unplaced;
    };
    const more = { options: placeAll('option', goods.options), attrs: placeAll('attr', goods.attrs) };
    const subject = { shop, lastSkuId, isProduct: goods.spuOptions !== undefined, id: goods.id };
    return [
      ...Object.values(CELLS).map((readCell) => readCell(row) ?? ''),
      ...(emptyProductCount > 0 ? [formatAttributeList({ options: goods.spuOptions })] : []),
      ...attributeCells,
      ...(this.hasOverflowColumn ? [formatAttributeList(more)] : []),
      ExportStamp.write(subject, goods.digests, (column) => this.indexes.has(column)),
    ];
  }
}
