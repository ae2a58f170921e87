import { SeededRandom } from '@huojia/platform/runtime';
import { dict } from '@node-rs/jieba/dict';
import { parse } from 'csv-parse/sync';
import { range, sortBy } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { zipfSampler } from './zipf';

const VOCABULARY_SIZE = 40_000;

/**
 * Generates phrases when no real texts are given. Their words are the dictionary's most common, with a Zipf
 * distribution.
 */
export function phraseGenerator(): (minWords: number) => string {
  const entries = new TextDecoder()
    .decode(dict)
    .split('\n')
    .map((line) => line.split(' '));
  const words = sortBy(entries, [([, count]) => -Number(count ?? 0)])
    .slice(0, VOCABULARY_SIZE)
    .map(([word = '']) => word);
  const random = new SeededRandom('phrases');
  const word = zipfSampler(random, words);
  return (minWords) =>
    range(minWords + random.int(0, 2))
      .map(word)
      .join('');
}

/** Returns the non-empty cells of one column of a UTF-8 CSV file. */
export function readColumn(file: string, column: string): string[] {
  // npm runs a script in the checkout, wherever it was typed.
  const path = resolve(process.env['INIT_CWD'] ?? '', file);
  const rows = parse<Partial<Record<string, string>>>(readFileSync(path), { columns: true, bom: true });
  const cells = rows.flatMap((row) => row[column] || []);
  if (cells.length === 0) throw new Error(`${file} has no column named ${column}.`);
  return cells;
}
