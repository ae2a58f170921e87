/** The three-way merge of an exported row, what the shop holds now, and the export stamp, which is their common ancestor. */
import {
  cellsOf,
  digestOf,
  fromCents,
  stampKeyOf,
  truncateForReport,
  type ExportStamp,
  type ImportAttribute,
  type ImportConflict,
  type ImportRow,
} from '@huojia/contracts';
import { pick } from 'es-toolkit';
import type { Renames } from '../../../catalogue/renames/renames';
import { includingDefault } from '../../../catalogue/skus/arrange-gallery';
import type { CurrentGoods } from '../../goods/exported-goods.repository';
import { followRenames } from '../planning/follow-renames';
import type { BatchRow, NamedColumns } from '../planning/sku-state';
import { hasLostCharacters } from './lost-characters';

export const rowCells = (row: ImportRow): Map<string, string> =>
  cellsOf({
    ...row,
    price: row.price === undefined ? undefined : fromCents(row.price),
    listPrice: row.listPrice && fromCents(row.listPrice),
  });

const isAttributeOrOption = (column: string): boolean => column.includes(':');

/** Finds the edited cells of a row. It maps the keys in an export stamp back to the file's attribute and option columns. */
export class StampedColumns {
  private readonly byKey: ReadonlyMap<string, string>;

  constructor(
    readonly named: NamedColumns,
    private readonly hasMoreAttributes: boolean,
  ) {
    const columns = [
      ...[...named.attributeNames].map((name) => `attr:${name}`),
      ...[...named.optionNames].map((name) => `option:${name}`),
    ];
    this.byKey = new Map(columns.map((column) => [stampKeyOf(column), column]));
  }

  /** Returns the cells that differ from the export's, by column. A column that was deleted from the sheet is no edit. */
  findEdits(row: ImportRow, stamp: ExportStamp, stored: ReadonlyMap<string, string>): Map<string, string> {
    const cells = rowCells(row);
    for (const [key, { isListed }] of stamp.named) {
      const column =
        isListed && this.hasMoreAttributes
          ? [...stored.keys()].find((each) => stampKeyOf(each) === key)
          : this.byKey.get(key);
      if (column && !cells.has(column)) cells.set(column, '');
    }
    const isEncodingLoss = (column: string, cell: string): boolean =>
      hasLostCharacters(cell, stored.get(column) ?? '') ||
      (column.includes('?') && [...stored.keys()].some((name) => hasLostCharacters(column, name)));
    return new Map(
      [...cells].filter(([column, cell]) => !stamp.had(column, cell) && !isEncodingLoss(column, cell)),
    );
  }
}

export interface MergedRow {
  /** The row with only the cells to apply. It is absent when there are none. */
  row?: BatchRow;
  conflicts: ImportConflict[];
  /** The digests of the applied cells, by the file's column. */
  digests: Record<string, string>;
}

/** Applies an edit if the shop still has the exported value in that column, and otherwise reports a conflict. */
export function mergeRow(
  sent: ImportRow,
  stamp: ExportStamp,
  edits: ReadonlyMap<string, string>,
  current: CurrentGoods,
  renames: Renames,
): MergedRow {
  const stored = cellsOf(current);
  const noColumns = { attributeNames: new Set<string>(), optionNames: new Set<string>(), hasCodes: true };
  const row = followRenames(withDefaultPicture(sent, current), noColumns, renames, current.category);
  // The row's logo belongs to the row's brand, which the SKU may have left.
  if (!edits.has('brand') && row.brand !== undefined && row.brand !== current.brand)
    row.brandLogo = undefined;
  const cells = rowCells(row);

  const applied = new Set<string>();
  const conflicts: ImportConflict[] = [];
  const digests: Record<string, string> = {};
  for (const [exportedAs, edit] of edits) {
    const column = exportedAs.startsWith('attr:')
      ? `attr:${renames.currentAttribute(exportedAs.slice('attr:'.length), row.category ?? current.category)}`
      : exportedAs;
    const source = cells.get(column) ?? (isAttributeOrOption(column) ? '' : undefined);
    const shop = stored.get(column) ?? '';
    if (source === undefined || source === shop) continue;
    // A brand or category that has only been renamed is still the one that was exported.
    const isAsExported =
      stamp.had(exportedAs, shop) ||
      renames.formerCells(column, shop).some((former) => stamp.had(exportedAs, former));
    if (isAsExported) {
      applied.add(column);
      digests[exportedAs] = digestOf(edit);
    } else
      conflicts.push({
        line: row.line,
        column: exportedAs,
        shop: truncateForReport(shop),
        source: truncateForReport(source),
      });
  }
  return { row: applied.size > 0 ? keepOnlyApplied(applied, row, current) : undefined, conflicts, digests };
}

/** Returns the row with its two picture cells as they will be stored, where the default picture is always one of the gallery. */
function withDefaultPicture(row: ImportRow, current: CurrentGoods): ImportRow {
  if (!row.images?.length || !('image' in current)) return row;
  const image = row.image === null ? row.images[0] : row.image;
  return { ...row, image, images: includingDefault(image ?? null, row.images) };
}

/** Returns a row that changes only the applied columns of the stored goods. */
function keepOnlyApplied(applied: ReadonlySet<string>, row: BatchRow, current: CurrentGoods): BatchRow {
  const fields = [...applied].filter((column) => !isAttributeOrOption(column)) as (keyof ImportRow)[];
  const edited: BatchRow = { ...pick(row, fields), line: row.line, keys: row.keys, attrs: [] };
  if (!('attrs' in current)) return edited;

  const namesOf = (prefix: string): Set<string> =>
    new Set([...applied].flatMap((column) => (column.startsWith(prefix) ? column.slice(prefix.length) : [])));
  const among = (values: readonly ImportAttribute[], names: ReadonlySet<string>): ImportAttribute[] =>
    values.filter(({ name }) => names.has(name));
  const attributeNames = namesOf('attr:');
  const editedOptions = namesOf('option:');
  const keptOptions = current.options.filter(({ name }) => !editedOptions.has(name));
  return {
    ...edited,
    // A new gallery that is sent alone would pick its own default.
    ...(applied.has('images') &&
      !applied.has('image') &&
      row.image === current.image && { image: row.image }),
    attrs: among(row.attrs, attributeNames),
    options: [...keptOptions, ...among(row.options ?? [], editedOptions)],
    stamped: { id: current.id, product: current.product },
    columns: {
      attributeNames,
      optionNames: new Set([...editedOptions, ...keptOptions.map(({ name }) => name)]),
      hasCodes: true,
    },
  };
}
