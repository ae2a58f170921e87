/** The first step of analysis: character normalisation, with a map back to the offsets in the original text. */
import { Converter } from 'opencc-js/t2cn';

// Hong Kong's tables hold the standard Traditional forms too. Taiwan's would turn Simplified 么 into 幺.
const toSimplified = Converter({ from: 'hk', to: 'cn' });

/** Indexed by code point, up to the last plane of rare Han characters. An array is several times faster than a Map. */
const cache = new Array<string | undefined>(0x40000);

/** Accents, variation selectors, soft hyphens and zero-width characters. */
const IGNORABLE = /[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu;
/** NFKD would spell these signs out as letters, which would then join the name before them. */
const TRADEMARK_SIGNS = '™℠';

/**
 * Folds width, case and accents, and converts Traditional Chinese to Simplified. The result never depends on the
 * neighbouring characters, so a substring of a title normalises just as it does inside the title.
 */
export function normaliseCharacter(character: string): string {
  const codePoint = character.codePointAt(0) ?? 0;
  let normalised = cache[codePoint];
  if (normalised === undefined) {
    normalised = TRADEMARK_SIGNS.includes(character)
      ? ' '
      : toSimplified(character.normalize('NFKD').toLowerCase().replace(IGNORABLE, '').normalize('NFC'));
    if (codePoint < cache.length) cache[codePoint] = normalised;
  }
  return normalised;
}

export function normalise(text: string): string {
  let normalised = '';
  for (const character of text) normalised += normaliseCharacter(character);
  return normalised;
}

export interface NormalisedText {
  normalised: string;
  /** Converts a start offset in the normalised text to one in the original text. */
  originalStart: (offset: number) => number;
  /** Converts an end offset in the normalised text to one in the original text. */
  originalEnd: (offset: number) => number;
}

export function normaliseWithOffsets(original: string): NormalisedText {
  let normalised = '';
  // The original offset of each normalised code unit, and then of the end of the text.
  const originalOffsets: number[] = [];
  let position = 0;
  for (const character of original) {
    normalised += normaliseCharacter(character);
    while (originalOffsets.length < normalised.length) originalOffsets.push(position);
    position += character.length;
  }
  originalOffsets.push(position);

  // One character may normalise to several tokens, as ㎡ does. Each of those tokens covers the whole character.
  const originalEnd = (offset: number): number => {
    let next = offset;
    while (next < normalised.length && originalOffsets[next] === originalOffsets[offset - 1]) next += 1;
    return originalOffsets[next] ?? position;
  };
  return { normalised, originalStart: (offset) => originalOffsets[offset] ?? 0, originalEnd };
}
