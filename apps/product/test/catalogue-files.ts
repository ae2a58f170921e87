/** Imports and exports files with the library that the command and the console use, and with list replaced by a fake. */
import {
  exportCatalogue,
  getLastImport,
  importCatalogue,
  openCatalogue,
  undoImport,
} from '@huojia/catalogue-file';
import { asStaff, dataOf } from '@huojia/testkit/api';
import { sheetOf } from '@huojia/testkit/sheets';
import { uniqueName } from '@huojia/testkit/stock';
import { parse } from 'csv-parse/sync';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

const NOTHING_PENDING = { skuIds: [], unindexable: [], bulkIndexedAt: 0 };

export const shop = {
  get: async (path, schema) => schema.parse(await dataOf(asStaff(path))),
  post: async (path, json, schema) =>
    schema.parse(path === '/admin/list/pending' ? NOTHING_PENDING : await dataOf(asStaff(path, json))),
};

export async function importFile(content, options = {}) {
  const catalogue = await openCatalogue(() => Readable.from([Buffer.from(content)]), {
    language: options.language,
  });
  return (await importCatalogue(shop, catalogue, { source: uniqueName(), ...options })).report;
}

export const importRows = (rows, options = {}) => importFile(sheetOf(rows), options);

export const exportFile = (format) => buffer(exportCatalogue(shop, format));

/** Returns the export's rows in one top-level category, since the tests share a database. */
export async function exportOf(name) {
  const rows = parse(await exportFile('csv'), { bom: true, columns: true });
  return rows.filter(({ category }) => category.startsWith(name));
}

export async function undoLastImport(audience?) {
  const last = await getLastImport(shop);
  return { import: last, ...(await undoImport(shop, last, undefined, audience)).report };
}
