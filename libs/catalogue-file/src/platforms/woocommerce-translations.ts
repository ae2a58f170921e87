/**
 * Rejects WooCommerce exports in languages that we do not know. WooCommerce translates its headers but not its values,
 * so the values reveal what an unknown column is.
 */
import { problem } from '@huojia/messages';
import type { SheetRecord } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';
import { isDate } from './offer-dates';
import type { WooColumns } from './woocommerce-columns';

/**
 * Rejects an export whose headers are all unknown. If it were read as a plain file, its parent rows would become SKUs.
 */
export function rejectUnknownWooCommerce(firstRecords: readonly SheetRecord[]): void {
  const isWoo = ({ cells: [id = '', kind = ''] }: SheetRecord): boolean =>
    /^\d+$/.test(id) && /^(simple|variable|variation)(,|$)/.test(kind);
  if (!firstRecords.some(isWoo)) return;
  throw new UnreadableFileError(problem('platformFile.unknownTranslation', {}));
}

/** Rejects a file in which a column that is not known may mark drafts, hidden goods or the dates of a sale. */
export function rejectUnknownColumns(record: SheetRecord, columns: WooColumns): void {
  if (columns.has('published', 'visibility', 'saleStart', 'saleEnd')) return;
  for (const { header, index } of columns.unknown) {
    const cell = record.cells[index]?.trim() ?? '';
    const isDraft = /^'?((-1|0|2)(\.0)?|false)$/i.test(cell) && index === columns.indexOf('name') + 1;
    const isSaleDate = isDate(cell) && columns.cell(record, 'salePrice') !== '';
    const englishHeaders = [
      !columns.has('published') && (isDraft || /^'?-1(\.0)?$/.test(cell)) && ['Published'],
      !columns.has('visibility') && cell === 'hidden' && ['Visibility in catalog'],
      !columns.has('saleStart', 'saleEnd') &&
        isSaleDate && ['Date sale price starts', 'Date sale price ends'],
    ].find(Boolean);
    if (!englishHeaders) continue;
    throw new UnreadableFileError(
      problem('platformFile.unknownColumn', { header, line: record.line, cell, englishHeaders }),
    );
  }
}
