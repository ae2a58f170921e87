import { problem } from '@huojia/messages';
import { readWorkbook, type Worksheet } from '../sheet/read-workbook';
import { isNonEmpty, type SheetRecord, type Table } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';
import type { Warnings } from '../warnings';
import { findHeader, LINES_SEARCHED, type HeaderRules } from './find-header';

const RECORDS_PER_PAGE = 500;

/** Opens the named sheet as a table, or else the first sheet that has a header. */
export async function openWorkbook(
  bytes: Uint8Array,
  sheetName: string | undefined,
  rules: HeaderRules,
  warnings: Warnings,
): Promise<Table> {
  const sheets = await readWorkbook(bytes).catch(throwAsUnreadable);
  const inspected = [];
  for (const sheet of sheets.filter(({ name }) => name === (sheetName ?? name))) {
    const head = await headOf(sheet).catch(throwAsUnreadable);
    inspected.push({ sheet, head, header: findHeader(head, rules) });
  }
  if (inspected.length === 0 && sheetName !== undefined) {
    throw new UnreadableFileError(
      problem('file.noSuchSheet', { sheet: sheetName, sheets: sheets.map(({ name }) => name) }),
    );
  }
  const [first, ...others] = inspected.filter(({ header }) => header);
  const chosen = first ?? inspected.find(({ head }) => head.length > 0);
  if (!chosen) throw new UnreadableFileError(problem('file.empty', {}));
  for (const { sheet } of others) warnings.add(problem('file.sheetLeftOut', { sheet: sheet.name }));

  const header = chosen.header ?? rules.blankHeader(chosen.head);
  for (const { line } of chosen.head)
    if (line < header.line) warnings.add(problem('row.aboveHeader', {}), line);
  const pages = await pagesOf(chosen.sheet, header.line).catch(throwAsUnreadable);
  return {
    header,
    *records() {
      for (const page of pages) yield JSON.parse(page) as SheetRecord[];
    },
  };
}

async function headOf(sheet: Worksheet): Promise<SheetRecord[]> {
  const head: SheetRecord[] = [];
  for await (const record of sheet.records()) {
    if (record.line > LINES_SEARCHED) break;
    if (isNonEmpty(record)) head.push(record);
  }
  return head;
}

/** The rows are kept as JSON strings, which take several times less memory than arrays of cells. */
async function pagesOf(sheet: Worksheet, afterLine: number): Promise<string[]> {
  const pages: string[] = [];
  const records: SheetRecord[] = [];
  for await (const { line, cells } of sheet.records()) {
    if (line > afterLine)
      records.push({ line, cells: Array.from(cells, (cell: string | undefined) => cell ?? '') });
    if (records.length === RECORDS_PER_PAGE) pages.push(JSON.stringify(records.splice(0)));
  }
  return [...pages, JSON.stringify(records)];
}

function throwAsUnreadable(error: unknown): never {
  if (error instanceof UnreadableFileError || !(error instanceof Error)) throw error;
  throw new UnreadableFileError(problem('file.brokenWorkbook', { detail: error.message }));
}
