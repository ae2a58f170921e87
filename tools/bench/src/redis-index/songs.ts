import { range } from 'es-toolkit';
import type { Connection } from 'mysql2/promise';
import { Chance } from '../chance';
import { phraseMaker, readColumn } from '../texts';

const OWN_LINES = 60_000;
/** As long as real lyrics are on average. */
const LYRIC_LENGTH = 700;
const SONGS_PER_INSERT = 2000;

export interface Material {
  titles: string[];
  lines: string[];
}

export function gatherMaterial(file: string | undefined): Material {
  if (file) {
    const lines = readColumn(file, 'lyric').flatMap((lyric) => lyric.split('\n').map((line) => line.trim()));
    return { titles: readColumn(file, 'title'), lines: lines.filter(Boolean) };
  }
  const phrase = phraseMaker();
  return { titles: range(OWN_LINES / 10).map(() => phrase(2)), lines: range(OWN_LINES).map(() => phrase(5)) };
}

/** Adds songs of recombined lines, with ids above `from` and up to `to`. */
export async function addSongs(
  mysql: Connection,
  { titles, lines }: Material,
  from: number,
  to: number,
  signal: AbortSignal,
): Promise<void> {
  const chance = new Chance(from + 1);
  await mysql.query(
    'CREATE TABLE IF NOT EXISTS song (id INT PRIMARY KEY, title VARCHAR(255) NOT NULL, lyric TEXT)',
  );
  let inserting: Promise<unknown> | undefined;
  for (let first = from + 1; first <= to; first += SONGS_PER_INSERT) {
    signal.throwIfAborted();
    const songs = range(first, Math.min(to + 1, first + SONGS_PER_INSERT)).map((id) => {
      let lyric = '';
      while (lyric.length < LYRIC_LENGTH) lyric += `${chance.one(lines)}\n`;
      return [id, chance.one(titles), lyric];
    });
    await inserting;
    inserting = mysql.query('INSERT INTO song VALUES ?', [songs]);
  }
  await inserting;
}
