import { LIMITS, MAX_ATTRIBUTE_COLUMNS } from '@huojia/contracts';
import type { SheetRecord } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';
import type { Warnings } from '../warnings';
import { toText } from './cells';
import { asOption, type ColumnMap } from './column-map';
import { isSameHeader, meaningOf, type Field } from './headers';

export interface NamedColumn {
  name: string;
  index: number;
}

/** Which cell of a record holds what. */
export interface Columns {
  width: number;
  fields: Partial<Record<Field | 'salePrice' | 'offSale', number>>;
  attributes: NamedColumn[];
  options: NamedColumn[];
  unnamed: number[];
  /** Columns that are not known, and that --map does not say to ignore. */
  unread: number[];
}

export function readColumns(header: SheetRecord, map: ColumnMap, warnings: Warnings): Columns {
  const names = header.cells.map(toText);
  const places = placeColumns(header, map);
  const used = new Set(places.values());
  const columns: Columns = {
    width: names.length,
    fields: {},
    attributes: [],
    options: [],
    unnamed: [],
    unread: [],
  };
  for (const [index, name] of names.entries()) {
    if (used.has(index)) continue;
    if (meaningOf(name)?.target !== 'price') columns.unread.push(index);
    if (header.line === 0) continue;
    const rival = names[places.get(meaningOf(name)?.target ?? '') ?? -1];
    const cause =
      rival === undefined ? 'is not known, and is ignored' : `is ignored for ${JSON.stringify(rival)}`;
    if (name) warnings.add(`the column ${JSON.stringify(name)} ${cause}`, header.line);
    else columns.unnamed.push(index);
  }
  for (const [target, index] of [...places].sort(([, one], [, other]) => one - other)) {
    if (target.startsWith('ignore:')) continue;
    const [, kind, name] = /^(attr|option):(.*)$/s.exec(target) ?? [];
    if (name === undefined) columns.fields[target as Field] = index;
    else if (Array.from(name).length <= LIMITS.name)
      columns[kind === 'attr' ? 'attributes' : 'options'].push({ name, index });
    else
      throw headerFault(
        header,
        `has an attribute name of over ${LIMITS.name} characters in column ${index + 1}`,
      );
  }

  if (!['sku', 'barcode', 'product', 'title', 'exportStamp'].some((field) => places.has(field))) {
    throw headerFault(
      header,
      'has no column that says which goods a row is about. Add sku (货号) or title (商品名称), ' +
        'or name it: --map sku=HEADER, or --map title=HEADER',
    );
  }
  if (Math.max(columns.attributes.length, columns.options.length) > MAX_ATTRIBUTE_COLUMNS) {
    throw headerFault(header, `has more than ${MAX_ATTRIBUTE_COLUMNS} attribute columns`);
  }
  if (places.has('salePrice') && !places.has('price')) {
    throw new UnreadableFileError('--map names a salePrice, but no column is the price. Add price=HEADER.');
  }
  if (!places.has('price') && places.has('title') && used.size + columns.unnamed.length < names.length) {
    warnings.add('no column is known to be the selling price. If one is, name it: --map price=HEADER');
  }
  return columns;
}

function placeColumns(header: SheetRecord, map: ColumnMap): Map<string, number> {
  const { cells } = header;
  const places = new Map<string, number>();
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
    places.set(target, fits[0]);
  }

  const mapped = new Set(places.values());
  const ranks = new Map<string, number>();
  for (const [index, cell] of cells.entries()) {
    const meaning = meaningOf(cell);
    if (!meaning || mapped.has(index) || map.has(meaning.target)) continue;
    const { target, rank } = meaning;
    const [rival, rivalRank = Infinity] = [places.get(target), ranks.get(target)];
    // Which of two prices a shopper pays is never ours to guess.
    if (rival !== undefined && (rank === rivalRank || target === 'price')) {
      const choice = `${target}=${isSameHeader(cells[rival] ?? '', cell) ? rival + 1 : toText(cells[rival] ?? '')}`;
      const cause = `has ${target} twice, in columns ${rival + 1} and ${index + 1}`;
      const hint =
        target === 'price' ? '. If the other replaces it where it is filled in, add salePrice=HEADER' : '';
      throw headerFault(
        header,
        `${cause}. Remove one, or say which is meant, as in ${asOption(choice)}${hint}`,
        choice,
      );
    }
    if (rank > rivalRank) continue;
    places.set(target, index);
    ranks.set(target, rank);
  }
  return places;
}

function headerFault({ line }: SheetRecord, cause: string, suggestedMap?: string): UnreadableFileError {
  return new UnreadableFileError(
    `${line === 0 ? '--map' : `Line ${line}, the header,`} ${cause}`,
    suggestedMap,
  );
}
