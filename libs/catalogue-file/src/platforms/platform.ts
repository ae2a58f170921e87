import { MAX_ATTRIBUTE_COLUMNS, type ImportAttribute } from '@huojia/contracts';
import { foldHeader, type Field } from '../rows/headers';
import type { SheetRecord, Table } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';
import type { Warnings } from '../warnings';

/** Another shop system's export. */
export interface Platform {
  recognises(headers: readonly string[]): boolean;
  /** The same goods under our own headers, a row per SKU. */
  toPlain(table: Table, warnings: Warnings): Promise<Table>;
}

/** A platform's columns, each by the spellings of its versions and languages, which `|` separates. */
export class PlatformColumns<Name extends string> {
  private readonly places: Map<string, number>;

  constructor(headers: readonly string[], spellings: Readonly<Record<Name, string>>) {
    const folded = headers.map(foldHeader);
    this.places = new Map(
      Object.entries<string>(spellings).map(([name, each]) => [
        name,
        each
          .split('|')
          .map((spelling) => folded.indexOf(foldHeader(spelling)))
          .find((index) => index >= 0) ?? -1,
      ]),
    );
  }

  has(...names: Name[]): boolean {
    return names.every((name) => this.places.get(name) !== -1);
  }

  indexOf(name: Name): number {
    return this.places.get(name) ?? -1;
  }

  cell({ cells }: SheetRecord, name: Name): string {
    return cells[this.indexOf(name)]?.trim() ?? '';
  }

  /** A yes, a no or a numbered choice as the platform writes it, after a spreadsheet has made it `1.0` or `TRUE`. */
  flag(record: SheetRecord, name: Name): string {
    const word = this.cell(record, name).normalize('NFKC').toLowerCase();
    return word
      .replace(/^true$/, '1')
      .replace(/^false$/, '0')
      .replace(/^(\d)[.,]0+$/, '$1');
  }

  /** Those of our fields for which the file has a source. The others must leave stored values alone. */
  fieldsFrom(sources: Partial<Record<Field, readonly Name[]>>): Field[] {
    return (Object.keys(sources) as Field[]).filter((field) =>
      sources[field]?.some((name) => this.has(name)),
    );
  }
}

/** A row with neither values nor a fault is no SKU, as a parent is not. */
export interface PlainRow {
  source: SheetRecord;
  values?: Partial<Record<Field, string>>;
  attrs?: readonly ImportAttribute[];
  fault?: string;
  warnings?: readonly (string | false)[];
}

export function plainTable(
  source: Table,
  fields: readonly Field[],
  attributeNames: ReadonlySet<string>,
  rows: () => AsyncIterable<PlainRow[]>,
): Table {
  if (attributeNames.size > MAX_ATTRIBUTE_COLUMNS) {
    throw new UnreadableFileError(`The file names more than ${MAX_ATTRIBUTE_COLUMNS} attributes. Split it.`);
  }
  const names = [...attributeNames];
  const width = source.header.cells.length;
  const toRecord = ({ source: { line, cells }, values, attrs, fault }: PlainRow): SheetRecord => ({
    line,
    cells: [
      ...fields.map((field) => values?.[field] ?? ''),
      ...names.map((name) => attrs?.find((attribute) => attribute.name === name)?.value ?? ''),
    ],
    fault:
      source.delimiter && cells.length > width
        ? `has ${cells.length} cells where the header has ${width}`
        : fault,
  });
  return {
    header: { line: source.header.line, cells: [...fields, ...names.map((name) => `attr:${name}`)] },
    async *records() {
      for await (const some of rows()) yield some.map(toRecord);
    },
  };
}

/** Platforms write no thousands marks, so a comma is the decimal one. */
export const withPoint = (amount: string): string => amount.replace(/^(\d*),(\d+)$/, '$1.$2');

/** One that a spreadsheet has rewritten is passed on, to be refused with its cause. */
export function toKilograms(weight: string, perUnit: number): string {
  if (perUnit === 0.001 && /^([1-9]\.|[1-9]\d{0,2},)\d{3}$/.test(weight)) return `${weight}g`;
  const amount = Number(withPoint(weight));
  if (Number.isNaN(amount)) return weight;
  return amount > 0 ? (amount * perUnit).toFixed(3) : '';
}
