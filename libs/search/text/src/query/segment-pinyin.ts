/** Splits unspaced letters into pinyin syllables, by a beam search for the cheapest segmentations. */
import { range, sumBy, uniqBy } from 'es-toolkit';
import { normalisePinyin, toSyllables } from '../analysis/pinyin';

export interface PinyinPiece {
  text: string;
  /** False for letters that are matched literally, like `usb` in `usbchongdianqi`. */
  isSyllable: boolean;
}

export type Segmentation = PinyinPiece[];

interface Path {
  pieces: Segmentation;
  cost: number;
}

export const MAX_SYLLABLE_LENGTH = 6;
const MAX_LETTERS = 100;
const BEAM_WIDTH = 3;
/** A path is kept if it costs at most this much more than the best one. */
const BEAM_MARGIN = 0.6;
/**
 * A segmentation with an unknown piece needs this many letters in its syllables. With fewer, most English words would
 * pass as pinyin around a stray letter.
 */
const MIN_LETTERS_AROUND_UNKNOWN = 6;

const COSTS = {
  syllable: 1,
  /** A vowel starts a syllable less often than it continues one, so fan-gan is likelier than fang-an. */
  vowelStart: 0.4,
  knownWord: 1.2,
  unknownWord: 1,
  unknownLetter: 0.8,
};

/** The syllables of all common characters, except those with no vowel (n, ng, hm), which would match any letters. */
export const SYLLABLES: ReadonlySet<string> = new Set(
  toSyllables(String.fromCodePoint(...range(0x4e00, 0x9fa6))).filter((syllable) =>
    /^[a-z]*[aeiou][a-z]*$/.test(syllable),
  ),
);

const NO_WORDS: ReadonlySet<string> = new Set();

export function isSyllablePrefix(letters: string): boolean {
  return [...SYLLABLES].some((syllable) => syllable.startsWith(letters));
}

/**
 * Returns the likeliest segmentations, best first, or none if the letters are mostly not pinyin.
 * @param knownWords words of the catalogue, which may appear among the syllables
 */
export function segmentPinyin(letters: string, knownWords: ReadonlySet<string> = NO_WORDS): Segmentation[] {
  // A known single letter is no evidence: `box` is not `bo x`.
  const embeddable = new Set([...knownWords].filter(({ length }) => length > 1 && length < letters.length));
  // A known word may occur by chance, as `mik` does in `hongmik`, so the letters are also segmented without any.
  const wordSets = embeddable.size > 0 ? [embeddable, NO_WORDS] : [NO_WORDS];
  const segmentations = wordSets.flatMap((words) => cheapestSegmentations(letters, words));
  return uniqBy(segmentations, (pieces) => pieces.map(({ text }) => text).join(' '));
}

function cheapestSegmentations(letters: string, knownWords: ReadonlySet<string>): Segmentation[] {
  if (letters.length < 2 || letters.length > MAX_LETTERS || !/^[a-z]+$/.test(letters)) return [];
  const pathsByEnd: Path[][] = [[{ pieces: [], cost: 0 }]];
  for (let end = 1; end <= letters.length; end += 1) {
    pathsByEnd.push(cheapestPaths(letters.slice(0, end), pathsByEnd, knownWords));
  }
  return (pathsByEnd.at(-1) ?? [])
    .map(({ pieces }) => pieces)
    .filter((pieces) => isMostlyPinyin(pieces, knownWords));
}

/** This runs for every letter of many substrings of a keyword, so it prunes a path before allocating it. */
function cheapestPaths(
  letters: string,
  pathsByEnd: readonly Path[][],
  knownWords: ReadonlySet<string>,
): Path[] {
  const paths: Path[] = [];
  let maxCost = Infinity;
  // Short last pieces are tried first, because they are the cheap ones and let the others be pruned.
  for (let start = letters.length - 1; start >= 0; start -= 1) {
    const { piece, cost } = toPiece(letters.slice(start), start, knownWords);
    const earlier = pathsByEnd[start] ?? [];
    const cheapest = (earlier[0]?.cost ?? Infinity) + cost;
    if (cheapest > maxCost) continue;
    maxCost = Math.min(maxCost, cheapest + BEAM_MARGIN);
    paths.unshift(...earlier.map((path) => ({ pieces: [...path.pieces, piece], cost: path.cost + cost })));
  }
  return paths
    .filter(({ cost }) => cost <= maxCost)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, BEAM_WIDTH);
}

function toPiece(
  text: string,
  start: number,
  knownWords: ReadonlySet<string>,
): { piece: PinyinPiece; cost: number } {
  if (text.length <= MAX_SYLLABLE_LENGTH && SYLLABLES.has(normalisePinyin(text))) {
    const cost = COSTS.syllable + (start > 0 && /^[aeo]/.test(text) ? COSTS.vowelStart : 0);
    return { piece: { text: normalisePinyin(text), isSyllable: true }, cost };
  }
  const cost = knownWords.has(text) ? COSTS.knownWord : COSTS.unknownWord + COSTS.unknownLetter * text.length;
  return { piece: { text, isSyllable: false }, cost };
}

function isMostlyPinyin(pieces: Segmentation, knownWords: ReadonlySet<string>): boolean {
  const syllables = pieces.filter((piece) => piece.isSyllable);
  if (syllables.length === 0) return false;
  const [unknown, ...moreUnknown] = pieces.filter(
    (piece) => !piece.isSyllable && !knownWords.has(piece.text),
  );
  if (!unknown) return true;
  const syllableLetters = sumBy(syllables, ({ text }) => text.length);
  return (
    moreUnknown.length === 0 && syllableLetters >= Math.max(MIN_LETTERS_AROUND_UNKNOWN, unknown.text.length)
  );
}
