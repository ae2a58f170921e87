import { LIMITS, MAX_ATTRIBUTE_COLUMNS } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { SheetRecord } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';
import type { Warnings } from '../warnings';
import { toText } from './cells';
import type { ColumnMap } from './column-map';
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
    const warning =
      otherColumn === undefined
        ? problem('file.unknownColumn', { header: name })
        : problem('file.outrankedColumn', { header: name, chosen: otherColumn });
    if (name) warnings.add(warning, header.line);
    else columns.unnamed.push(index);
  }
  for (const [target, index] of [...indexes].sort(([, one], [, other]) => one - other)) {
    if (target.startsWith('ignore:')) continue;
    const [, kind, name] = /^(attr|option):(.*)$/s.exec(target) ?? [];
    if (name === undefined) columns.fields[target as Field] = index;
    else if (Array.from(name).length <= LIMITS.name)
      columns[kind === 'attr' ? 'attributes' : 'options'].push({ name, index });
    else
      throw new UnreadableFileError(
        problem('file.longAttributeName', { line: header.line, number: index + 1, max: LIMITS.name }),
      );
  }

  if (!['sku', 'barcode', 'product', 'title', 'exportStamp'].some((field) => indexes.has(field))) {
    throw new UnreadableFileError(problem('file.noKeyColumn', { line: header.line }));
  }
  if (Math.max(columns.attributes.length, columns.options.length) > MAX_ATTRIBUTE_COLUMNS) {
    throw new UnreadableFileError(problem('file.tooManyAttributes', { max: MAX_ATTRIBUTE_COLUMNS }));
  }
  if (indexes.has('salePrice') && !indexes.has('price')) {
    throw new UnreadableFileError(problem('columnMap.salePriceWithoutPrice', {}));
  }
  if (!indexes.has('price') && indexes.has('title') && used.size + columns.unnamed.length < names.length) {
    warnings.add(problem('file.noPriceColumn', {}));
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
      const field = target.replace(/^ignore:.*/s, 'ignore');
      throw new UnreadableFileError(
        fits.length > 1
          ? problem('columnMap.ambiguousHeader', { column: field, header: String(column) })
          : problem('columnMap.noSuchColumn', { pair: `${field}=${column}`, width: cells.length }),
      );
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
      throw new UnreadableFileError(
        problem('file.repeatedColumn', {
          line: header.line,
          column: target,
          first: otherColumn + 1,
          second: index + 1,
          map: choice,
        }),
      );
    }
    if (rank > otherRank) continue;
    indexes.set(target, index);
    ranks.set(target, rank);
  }
  return indexes;
}
