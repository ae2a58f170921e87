import { omit, range } from 'es-toolkit';
import { Readable } from 'node:stream';
import { openCatalogue } from './open-catalogue';

export async function read(file, options = {}, chunkSize = 65_536) {
  const bytes = Buffer.from(file);
  const chunks = range(0, bytes.length, chunkSize).map((from) => bytes.subarray(from, from + chunkSize));
  const catalogue = await openCatalogue(() => Readable.from(chunks), options);
  const entries = [];
  for await (const entry of catalogue.entries) entries.push(entry);
  return {
    rows: entries.filter((entry) => !entry.reason),
    refused: entries.filter((entry) => entry.reason).map(({ line, reason }) => `${line} ${reason}`),
    warnings: catalogue.warnings.list(),
  };
}

export const goodsIn = async (...args: Parameters<typeof read>) =>
  (await read(...args)).rows.map((row) => omit(row, ['line']));
