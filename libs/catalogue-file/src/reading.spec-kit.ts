import { chunk, omit } from 'es-toolkit';
import { Readable } from 'node:stream';
import { openCatalogue } from './open-catalogue';

export async function read(file, options = {}, chunkSize = 65_536) {
  const chunks = chunk([...Buffer.from(file)], chunkSize).map((bytes) => Buffer.from(bytes));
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
