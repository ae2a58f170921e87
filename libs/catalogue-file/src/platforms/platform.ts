import { MAX_ATTRIBUTE_COLUMNS, type ImportAttribute } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { normalizeHeader, type Field } from '../rows/headers';
import type { OfferCells, SheetRecord, Table } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';
import type { Warnings } from '../warnings';

/** An adapter for the export format of another shop system, such as Shopify. */
export interface Platform {
  recognises(headers: readonly string[]): boolean;
  /** Converts the table to our plain format, which has our own headers and one row per SKU. */
  toPlain(table: Table, warnings: Warnings): Promise<Table>;
}

/** Locates a platform's columns. Each has several spellings, separated by `|`, for different versions and languages. */
export class PlatformColumns<Name extends string> {
  private readonly indexes: Map<string, number>;

  constructor(headers: readonly string[], spellings: Readonly<Record<Name, string>>) {
    const normalized = headers.map(normalizeHeader);
    this.indexes = new Map(
      Object.entries<string>(spellings).map(([name, each]) => [
        name,
        each
          .split('|')
          .map((spelling) => normalized.indexOf(normalizeHeader(spelling)))
          .find((index) => index >= 0) ?? -1,
      ]),
    );
  }

  has(...names: Name[]): boolean {
    return names.every((name) => this.indexes.get(name) !== -1);
  }

  indexOf(name: Name): number {
    return this.indexes.get(name) ?? -1;
  }

  cell({ cells }: SheetRecord, name: Name): string {
    return cells[this.indexOf(name)]?.trim() ?? '';
  }

  /** Reads a boolean or numbered choice, and undoes a spreadsheet's rewriting of `1` as `1.0` or `TRUE`. */
  flag(record: SheetRecord, name: Name): string {
    const word = this.cell(record, name).normalize('NFKC').toLowerCase();
    return word
      .replace(/^true$/, '1')
      .replace(/^false$/, '0')
      .replace(/^(\d)[.,]0+$/, '$1');
  }

  /** Lists our fields for which the file has a source column. An import must leave the other fields unchanged. */
  fieldsFrom(sources: Partial<Record<Field, readonly Name[]>>): Field[] {
    return (Object.keys(sources) as Field[]).filter((field) =>
      sources[field]?.some((name) => this.has(name)),
    );
  }
}

/** A converted row. One with neither values nor an error is not a SKU, such as the parent row of some variants. */
export interface PlainRow {
  source: SheetRecord;
  values?: Partial<Record<Field, string>>;
  /** Of two with one name, the first counts. Several values of one attribute are lines of its `value`. */
  attrs?: readonly ImportAttribute[];
  offer?: OfferCells | null;
  error?: Problem;
  warnings?: readonly (Problem | false)[];
  /** The rows that it was read together with. */
  relatedLines?: readonly number[];
}

export function toPlainTable(
  source: Table,
  fields: readonly Field[],
  attributeNames: ReadonlySet<string>,
  rows: () => AsyncIterable<PlainRow[]>,
): Table {
  if (attributeNames.size > MAX_ATTRIBUTE_COLUMNS) {
    throw new UnreadableFileError(problem('file.tooManyAttributes', { max: MAX_ATTRIBUTE_COLUMNS }));
  }
  const names = [...attributeNames];
  const width = source.header.cells.length;
  const toRecord = ({
    source: { line, cells },
    values,
    attrs,
    offer,
    error,
    relatedLines,
  }: PlainRow): SheetRecord => ({
    line,
    offer,
    relatedLines,
    cells: [
      ...fields.map((field) => values?.[field] ?? ''),
      ...names.map((name) => attrs?.find((attribute) => attribute.name === name)?.value ?? ''),
    ],
    error:
      source.delimiter && cells.length > width
        ? problem('row.tooManyCells', { cells: cells.length, width, delimiter: source.delimiter })
        : error,
  });
  return {
    header: { line: source.header.line, cells: [...fields, ...names.map((name) => `attr:${name}`)] },
    async *records() {
      for await (const batch of rows()) yield batch.map(toRecord);
    },
  };
}

/** Platforms write no thousands separators, so a comma is always the decimal mark. */
export const withDecimalPoint = (amount: string): string => amount.replace(/^(\d*),(\d+)$/, '$1.$2');

/**
 * Converts a weight to kilograms. One that a spreadsheet has mangled is passed through, so that the row parser rejects
 * it with a reason.
 * @param perUnit the number of kilograms in the file's unit of weight
 */
export function toKilograms(weight: string, perUnit: number): string {
  if (perUnit === 0.001 && /^([1-9]\.|[1-9]\d{0,2},)\d{3}$/.test(weight)) return `${weight}g`;
  const amount = Number(withDecimalPoint(weight));
  if (Number.isNaN(amount)) return weight;
  return amount > 0 ? (amount * perUnit).toFixed(3) : '';
}
