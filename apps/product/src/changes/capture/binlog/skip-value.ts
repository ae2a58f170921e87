/** Skips over one value in a binlog row event. It knows every column type of MySQL 8, since a shop may add columns. */
import type { ColumnInfo } from '@vlasky/zongji';
import type { ByteReader } from './byte-reader';

export const JSON_TYPE = 245;

type Metadata = Record<'max_length' | 'length_size' | 'precision' | 'decimals' | 'bits' | 'size', number>;
type SizeOf = (metadata: Metadata, reader: ByteReader) => number;

/** Nine digits take four bytes, and fewer take half a byte each. */
const digitBytes = (digits: number): number => Math.floor(digits / 9) * 4 + Math.ceil((digits % 9) / 2);
const withFraction =
  (bytes: number): SizeOf =>
  ({ decimals }) =>
    bytes + Math.ceil(decimals / 2);
const string: SizeOf = ({ max_length }, reader) => reader.integer(max_length > 255 ? 2 : 1);
const blob: SizeOf = ({ length_size }, reader) => reader.integer(length_size);

const SIZE_BY_TYPE: Readonly<Record<number, number | SizeOf>> = {
  1: 1, // TINYINT
  2: 2, // SMALLINT
  3: 4, // INT
  4: 4, // FLOAT
  5: 8, // DOUBLE
  8: 8, // BIGINT
  9: 3, // MEDIUMINT
  10: 3, // DATE
  13: 1, // YEAR
  15: string, // VARCHAR
  16: ({ bits }) => Math.ceil(bits / 8), // BIT
  17: withFraction(4), // TIMESTAMP
  18: withFraction(5), // DATETIME
  19: withFraction(3), // TIME
  [JSON_TYPE]: blob,
  246: ({ precision, decimals }) => digitBytes(precision - decimals) + digitBytes(decimals), // DECIMAL
  247: ({ size }) => size, // ENUM
  248: ({ size }) => size, // SET
  252: blob, // BLOB and TEXT
  254: string, // CHAR
  255: blob, // GEOMETRY
};

export function skipValue(reader: ByteReader, { name, type, metadata }: ColumnInfo): void {
  const size = SIZE_BY_TYPE[type];
  if (size === undefined) throw new Error(`The column ${name} has the unknown type ${type}`);
  reader.bytes(typeof size === 'number' ? size : size(metadata as Metadata, reader));
}
