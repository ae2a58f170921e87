import { range, uniq, uniqBy } from 'es-toolkit';
import { foldSpelling, syllablesOf } from '../analysis/sounds';

export interface Piece {
  text: string;
  /** Else letters to be taken as they are, like `usb` in `usbchongdianqi`. */
  isSyllable: boolean;
}

const LONGEST_SYLLABLE = 6;
const MAX_LETTERS = 100;
const MAX_READINGS = 3;
/** With fewer, most English words would pass for pinyin around a stray letter. */
const MIN_LETTERS_AROUND_UNKNOWN = 6;
/** A reading is kept if it costs at most this much more than the best. */
const SLACK = 0.6;

const COSTS = {
  syllable: 1,
  /** A vowel starts a syllable less often than it continues one: fan-gan before fang-an. */
  vowelStart: 0.4,
  knownWord: 1.2,
  unknownWord: 1,
  unknownLetter: 0.8,
};

/** Every syllable that a common character has, less the hums (n, ng, hm) that would make any letters readable. */
export const SYLLABLES: ReadonlySet<string> = new Set(
  syllablesOf(String.fromCodePoint(...range(0x4e00, 0x9fa6))).filter((sound) =>
    /^[a-z]*[aeiou][a-z]*$/.test(sound),
  ),
);

const isSyllable = (text: string): boolean =>
  text.length <= LONGEST_SYLLABLE && SYLLABLES.has(foldSpelling(text));

/** Whether the letters could be a syllable that is still being typed. */
export function startsSyllable(letters: string): boolean {
  return [...SYLLABLES].some((syllable) => syllable.startsWith(letters));
}

const NO_WORDS: ReadonlySet<string> = new Set();

interface Path {
  pieces: Piece[];
  cost: number;
}

/**
 * The likeliest ways to read letters as pinyin, best first; none if they are mostly something else.
 * @param knownWords words of the catalogue, which may stand among the syllables. A lone letter tells nothing: `box`
 *   is not `bo x`.
 */
export function readPinyin(letters: string, knownWords: ReadonlySet<string> = NO_WORDS): Piece[][] {
  const telling = new Set([...knownWords].filter(({ length }) => length > 1 && length < letters.length));
  // A known word may be there by chance, as `mik` is in `hongmik`.
  const readings = (telling.size > 0 ? [telling, NO_WORDS] : [NO_WORDS]).flatMap((words) =>
    cheapestReadings(letters, words),
  );
  return uniqBy(readings, (pieces) => pieces.map(({ text }) => text).join(' '));
}

function cheapestReadings(letters: string, knownWords: ReadonlySet<string>): Piece[][] {
  if (letters.length < 2 || letters.length > MAX_LETTERS || !/^[a-z]+$/.test(letters)) return [];
  const pathsTo: Path[][] = [[{ pieces: [], cost: 0 }]];
  for (let end = 1; end <= letters.length; end += 1) {
    pathsTo.push(cheapestPaths(letters.slice(0, end), pathsTo, knownWords));
  }
  return (pathsTo.at(-1) ?? [])
    .map(({ pieces }) => pieces)
    .filter((pieces) => isMostlyPinyin(pieces, knownWords));
}

/** Runs for every letter of many pieces of a keyword, so it builds no path that it would drop. */
function cheapestPaths(letters: string, pathsTo: readonly Path[][], knownWords: ReadonlySet<string>): Path[] {
  const paths: Path[] = [];
  let limit = Infinity;
  // Short last pieces first: they are the cheap ones, and rule out the rest.
  for (let start = letters.length - 1; start >= 0; start -= 1) {
    const { piece, cost } = stepOver(letters.slice(start), start, knownWords);
    const earlier = pathsTo[start] ?? [];
    const cheapest = (earlier[0]?.cost ?? Infinity) + cost;
    if (cheapest > limit) continue;
    limit = Math.min(limit, cheapest + SLACK);
    paths.unshift(...earlier.map((path) => ({ pieces: [...path.pieces, piece], cost: path.cost + cost })));
  }
  return paths
    .filter(({ cost }) => cost <= limit)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_READINGS);
}

function stepOver(
  text: string,
  start: number,
  knownWords: ReadonlySet<string>,
): { piece: Piece; cost: number } {
  if (isSyllable(text)) {
    const cost = COSTS.syllable + (start > 0 && /^[aeo]/.test(text) ? COSTS.vowelStart : 0);
    return { piece: { text: foldSpelling(text), isSyllable: true }, cost };
  }
  const cost = knownWords.has(text) ? COSTS.knownWord : COSTS.unknownWord + COSTS.unknownLetter * text.length;
  return { piece: { text, isSyllable: false }, cost };
}

function isMostlyPinyin(pieces: readonly Piece[], knownWords: ReadonlySet<string>): boolean {
  const lettersIn = (some: readonly Piece[]): number => some.reduce((sum, { text }) => sum + text.length, 0);
  const syllables = pieces.filter((piece) => piece.isSyllable);
  const unknown = pieces.filter((piece) => !piece.isSyllable && !knownWords.has(piece.text));
  return (
    syllables.length > 0 &&
    (unknown.length === 0 ||
      (unknown.length === 1 &&
        lettersIn(syllables) >= Math.max(MIN_LETTERS_AROUND_UNKNOWN, lettersIn(unknown))))
  );
}

/** The syllables that may end or start these readings, for pairing with the neighbouring word's. */
export function edgeSyllables(readings: readonly Piece[][], edge: 0 | -1): string[] {
  return uniq(
    readings.flatMap((pieces) => (pieces.at(edge)?.isSyllable ? (pieces.at(edge)?.text ?? []) : [])),
  );
}
