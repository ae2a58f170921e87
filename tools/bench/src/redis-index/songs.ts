import { SeededRandom } from '@huojia/platform/runtime';
import { range } from 'es-toolkit';
import type { Connection } from 'mysql2/promise';
import { phraseGenerator, readColumn } from '../texts';

const GENERATED_LINES = 60_000;
/** The average length of real lyrics, in characters. */
const LYRIC_LENGTH = 700;
const SONGS_PER_INSERT = 2000;

export interface SongTexts {
  titles: string[];
  lines: string[];
}

export function loadSongTexts(file: string | undefined): SongTexts {
  if (file) {
    const lines = readColumn(file, 'lyric').flatMap((lyric) => lyric.split('\n').map((line) => line.trim()));
    return { titles: readColumn(file, 'title'), lines: lines.filter(Boolean) };
  }
  const phrase = phraseGenerator();
  return {
    titles: range(GENERATED_LINES / 10).map(() => phrase(2)),
    lines: range(GENERATED_LINES).map(() => phrase(5)),
  };
}

/** Adds songs of recombined lines, with ids above `from` and up to `to`. */
export async function addSongs(
  mysql: Connection,
  { titles, lines }: SongTexts,
  from: number,
  to: number,
  signal: AbortSignal,
): Promise<void> {
  const random = new SeededRandom(`songs ${from}`);
  await mysql.query(
    'CREATE TABLE IF NOT EXISTS song (id INT PRIMARY KEY, title VARCHAR(255) NOT NULL, lyric TEXT)',
  );
  let inserting: Promise<unknown> | undefined;
  for (let first = from + 1; first <= to; first += SONGS_PER_INSERT) {
    signal.throwIfAborted();
    const songs = range(first, Math.min(to + 1, first + SONGS_PER_INSERT)).map((id) => {
      let lyric = '';
      while (lyric.length < LYRIC_LENGTH) lyric += `${random.pick(lines)}\n`;
      return [id, random.pick(titles), lyric];
    });
    await inserting;
    inserting = mysql.query('INSERT INTO song VALUES ?', [songs]);
  }
  await inserting;
}
