/**
 * Rejects WooCommerce exports in languages that we do not know. WooCommerce translates its headers but not its values,
 * so the values reveal what an unknown column is.
 */
import type { SheetRecord } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';
import { isDate } from './offer-dates';
import type { WooColumns } from './woocommerce-columns';

const EXPORT_IN_ENGLISH = "Set your WordPress user's language to English, and export all columns again.";

/**
 * Rejects an export whose headers are all unknown. If it were read as a plain file, its parent rows would become SKUs.
 */
export function rejectUnknownWooCommerce(firstRecords: readonly SheetRecord[]): void {
  const isWoo = ({ cells: [id = '', kind = ''] }: SheetRecord): boolean =>
    /^\d+$/.test(id) && /^(simple|variable|variation)(,|$)/.test(kind);
  if (!firstRecords.some(isWoo)) return;
  throw new UnreadableFileError(
    `This looks like a WooCommerce export, with headers that are not known. ${EXPORT_IN_ENGLISH}`,
  );
}

/** Rejects a file in which a column that is not known may mark drafts, hidden goods or the dates of a sale. */
export function rejectUnknownColumns(record: SheetRecord, columns: WooColumns): void {
  if (columns.has('published', 'visibility', 'saleStart', 'saleEnd')) return;
  for (const { header, index } of columns.unknown) {
    const cell = record.cells[index]?.trim() ?? '';
    const isDraft = /^'?((-1|0|2)(\.0)?|false)$/i.test(cell) && index === columns.indexOf('name') + 1;
    const isSaleDate = isDate(cell) && columns.cell(record, 'salePrice') !== '';
    const english = [
      !columns.has('published') && (isDraft || /^'?-1(\.0)?$/.test(cell)) && '"Published"',
      !columns.has('visibility') && cell === 'hidden' && '"Visibility in catalog"',
      !columns.has('saleStart', 'saleEnd') &&
        isSaleDate &&
        '"Date sale price starts" or "Date sale price ends"',
    ].find(Boolean);
    if (!english) continue;
    throw new UnreadableFileError(
      `The column ${JSON.stringify(header)} of this WooCommerce export is not known, and line ${record.line} has ` +
        `${JSON.stringify(cell)} in it. If it is ${english}, rename it so; if not, remove it. Or: ${EXPORT_IN_ENGLISH}`,
    );
  }
}
