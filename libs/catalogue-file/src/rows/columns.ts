import { LIMITS, MAX_ATTRIBUTE_COLUMNS } from '@huojia/contracts';
import type { SheetRecord } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';
import type { Warnings } from '../warnings';
import { toText } from './cells';
import { formatMapOption, type ColumnMap } from './column-map';
import { isSameHeader, matchHeader, type Field } from './headers';

export interface NamedColumn {
  name: string;
  index: number;
}

/** The column index of each field, attribute and option. */
export interface Columns {
  width: number;
  fields: Partial<Record<Field | 'salePrice' | 'offSale', number>>;
  attributes: NamedColumn[];
  options: NamedColumn[];
  unnamed: number[];
  /** Columns that are not known, and that --map does not say to ignore. */
  unknown: number[];
}

/** Works out what each column holds, from the header and `--map`. */
export function readColumns(header: SheetRecord, map: ColumnMap, warnings: Warnings): Columns {
  const names = header.cells.map(toText);
  const indexes = locateColumns(header, map);
  const used = new Set(indexes.values());
  const columns: Columns = {
    width: names.length,
    fields: {},
    attributes: [],
    options: [],
    unnamed: [],
    unknown: [],
  };
  for (const [index, name] of names.entries()) {
    if (used.has(index)) continue;
    if (matchHeader(name)?.target !== 'price') columns.unknown.push(index);
    if (header.line === 0) continue;
    const otherColumn = names[indexes.get(matchHeader(name)?.target ?? '') ?? -1];
    const cause =
      otherColumn === undefined
        ? 'is not known, and is ignored'
        : `is ignored for ${JSON.stringify(otherColumn)}`;
    if (name) warnings.add(`the column ${JSON.stringify(name)} ${cause}`, header.line);
    else columns.unnamed.push(index);
  }
  for (const [target, index] of [...indexes].sort(([, one], [, other]) => one - other)) {
    if (target.startsWith('ignore:')) continue;
    const [, kind, name] = /^(attr|option):(.*)$/s.exec(target) ?? [];
    if (name === undefined) columns.fields[target as Field] = index;
    else if (Array.from(name).length <= LIMITS.name)
      columns[kind === 'attr' ? 'attributes' : 'options'].push({ name, index });
    else
      throw headerError(
        header,
        `has an attribute name of over ${LIMITS.name} characters in column ${index + 1}`,
      );
  }

  if (!['sku', 'barcode', 'product', 'title', 'exportStamp'].some((field) => indexes.has(field))) {
    throw headerError(
      header,
      'has no column that says which goods a row is about. Add sku (货号) or title (商品名称), ' +
        'or name it: --map sku=HEADER, or --map title=HEADER',
    );
  }
  if (Math.max(columns.attributes.length, columns.options.length) > MAX_ATTRIBUTE_COLUMNS) {
    throw headerError(header, `has more than ${MAX_ATTRIBUTE_COLUMNS} attribute columns`);
  }
  if (indexes.has('salePrice') && !indexes.has('price')) {
    throw new UnreadableFileError('--map names a salePrice, but no column is the price. Add price=HEADER.');
  }
  if (!indexes.has('price') && indexes.has('title') && used.size + columns.unnamed.length < names.length) {
    warnings.add('no column is known to be the selling price. If one is, name it: --map price=HEADER');
  }
  return columns;
}

function locateColumns(header: SheetRecord, map: ColumnMap): Map<string, number> {
  const { cells } = header;
  const indexes = new Map<string, number>();
  for (const [target, column] of map) {
    const fits = cells.flatMap((cell, index) =>
      (typeof column === 'number' ? index + 1 === column : isSameHeader(cell, column)) ? index : [],
    );
    if (fits[0] === undefined || fits.length > 1) {
      const cause =
        fits.length > 1
          ? 'several columns have that header: give its number'
          : `there are ${cells.length} columns`;
      throw new UnreadableFileError(`--map says ${target}=${column}, but ${cause}.`);
    }
    indexes.set(target, fits[0]);
  }

  const mapped = new Set(indexes.values());
  const ranks = new Map<string, number>();
  for (const [index, cell] of cells.entries()) {
    const match = matchHeader(cell);
    if (!match || mapped.has(index) || map.has(match.target)) continue;
    const { target, rank } = match;
    const otherColumn = indexes.get(target);
    const otherRank = ranks.get(target) ?? Infinity;
    // Two price columns are always an error, because we must not guess which one shoppers pay.
    if (otherColumn !== undefined && (rank === otherRank || target === 'price')) {
      const choice = `${target}=${isSameHeader(cells[otherColumn] ?? '', cell) ? otherColumn + 1 : toText(cells[otherColumn] ?? '')}`;
      const cause = `has ${target} twice, in columns ${otherColumn + 1} and ${index + 1}`;
      const hint =
        target === 'price' ? '. If the other replaces it where it is filled in, add salePrice=HEADER' : '';
      throw headerError(
        header,
        `${cause}. Remove one, or say which is meant, as in ${formatMapOption(choice)}${hint}`,
        choice,
      );
    }
    if (rank > otherRank) continue;
    indexes.set(target, index);
    ranks.set(target, rank);
  }
  return indexes;
}

function headerError({ line }: SheetRecord, cause: string, suggestedMap?: string): UnreadableFileError {
  return new UnreadableFileError(
    `${line === 0 ? '--map' : `Line ${line}, the header,`} ${cause}`,
    suggestedMap,
  );
}
