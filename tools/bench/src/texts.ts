import { dict } from '@node-rs/jieba/dict';
import { parse } from 'csv-parse/sync';
import { range, sortBy } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Chance } from './chance';

const OWN_WORDS = 40_000;

/** For when no real texts are given: phrases of the dictionary's commonest words, drawn by Zipf's law. */
export function phraseMaker(): (leastWords: number) => string {
  const entries = new TextDecoder()
    .decode(dict)
    .split('\n')
    .map((line) => line.split(' '));
  const words = sortBy(entries, [([, count]) => -Number(count ?? 0)])
    .slice(0, OWN_WORDS)
    .map(([word = '']) => word);
  const chance = new Chance(1);
  const word = chance.zipf(words);
  return (leastWords) =>
    range(leastWords + chance.below(3))
      .map(word)
      .join('');
}

/** The filled cells of one column of a UTF-8 CSV file. */
export function readColumn(file: string, column: string): string[] {
  // npm runs a script in the checkout, wherever it was typed.
  const path = resolve(process.env['INIT_CWD'] ?? '', file);
  const rows = parse<Partial<Record<string, string>>>(readFileSync(path), { columns: true, bom: true });
  const cells = rows.flatMap((row) => row[column] || []);
  if (cells.length === 0) throw new Error(`${file} has no column named ${column}.`);
  return cells;
}
